/** Draws the standings as a picture for a group chat, in the page's own colours and fonts. */

import { byId, pageData } from "../ui/js/dom.js";

/** @type {{title: string, subtitle: string, headings: string[], rows: string[][], marks: string[]}} */
const { title, subtitle, headings, rows, marks } = pageData("chat");

const SCALE = 2;
const WIDTH = 540;
const MARGIN = 24;
const HEAD_HEIGHT = 124;
const ROW_HEIGHT = marks.some(Boolean) ? 48 : 38;
/** @type {{x: number, width: number, align: CanvasTextAlign}[]} Rank, name, points, matches. */
const COLUMNS = [
  { x: 56, width: 40, align: "right" },
  { x: 76, width: 220, align: "left" },
  { x: 440, width: 130, align: "right" },
  { x: WIDTH - MARGIN, width: 64, align: "right" },
];

const style = getComputedStyle(document.documentElement);
const canvas = document.createElement("canvas");
canvas.width = WIDTH * SCALE;
canvas.height = (HEAD_HEIGHT + rows.length * ROW_HEIGHT + MARGIN) * SCALE;
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
pen.scale(SCALE, SCALE);
pen.textBaseline = "middle";

/**
 * @param {string} colour A CSS variable.
 * @param {string} [font]
 */
function use(colour, font = "") {
  pen.fillStyle = style.getPropertyValue(colour);
  pen.font = `${font} ${style.getPropertyValue("--font")}`;
}

/**
 * @param {string[]} cells
 * @param {number} y
 */
function writeRow(cells, y) {
  COLUMNS.forEach(({ x, width, align }, index) => {
    pen.textAlign = align;
    pen.fillText(cells[index], x, y, width);
  });
}

use("--felt");
pen.fillRect(0, 0, canvas.width, canvas.height);
use("--gold", "700 26px");
pen.fillText(title, MARGIN, 38, WIDTH - 2 * MARGIN);
use("--muted", "14px");
pen.fillText(subtitle, MARGIN, 68, WIDTH - 2 * MARGIN);
writeRow(headings, HEAD_HEIGHT - 18);
rows.forEach((cells, index) => {
  const top = HEAD_HEIGHT + index * ROW_HEIGHT;
  use(index % 2 ? "--felt" : "--surface");
  pen.fillRect(MARGIN / 2, top, WIDTH - MARGIN, ROW_HEIGHT);
  if (cells[0] === "1") use("--gold", "700 18px");
  else use("--text", "18px");
  writeRow(cells, top + ROW_HEIGHT / 2 - (marks[index] ? 8 : 0));
  use("--muted", "12px");
  pen.textAlign = "left";
  pen.fillText(marks[index], COLUMNS[1].x, top + ROW_HEIGHT - 12, COLUMNS[1].width);
});

const url = canvas.toDataURL("image/png");
byId("picture").setAttribute("src", url);
byId("save-picture").setAttribute("href", url);
