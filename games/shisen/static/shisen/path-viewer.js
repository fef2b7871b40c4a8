/** After a miss: each line that might have joined the two tiles, and the tile that blocks it. */

import { button } from "../ui/js/controls.js";
import { h } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { icon } from "../ui/js/icons.js";
import { tileName } from "../ui/js/tiles.js";
import { centreOf, stroke } from "./board-view.js";
import { linesBetween, tileAt } from "./engine/lines.js";

/** @import { Board, Cell, Line, Pair, Shape } from "./engine/lines.js" */

export class PathViewer {
  #place = 0;

  /**
   * @param {Board} board
   * @param {Pair} pair
   */
  constructor(board, pair) {
    this.board = board;
    this.pair = pair;
    this.all = linesBetween(board, pair);
    this.shape = this.all[0].shape;
  }

  get #lines() {
    return this.all.filter(({ shape }) => shape === this.shape);
  }

  get caption() {
    const { blocker } = this.#lines[this.#place];
    const tile = blocker && tileAt(this.board, blocker);
    const values = { number: this.#place + 1, count: this.#lines.length, tile: tile ? tileName(tile) : "" };
    return gettext("Line %(number)s of %(count)s is blocked by the %(tile)s.", values);
  }

  /** What to draw over the board. */
  get shapes() {
    const { line, blocker } = this.#lines[this.#place];
    return [
      ...this.pair.map((cell) => frame(cell, "end")),
      stroke(line, "candidate shade"),
      stroke(line, "candidate beyond"),
      ...(blocker
        ? [stroke(upTo(line, blocker), "candidate"), frame(blocker, "blocker"), cross(blocker)]
        : []),
    ];
  }

  /** @type {(onChange: () => void, onClose: () => void) => import("../ui/js/dom.js").Children} */
  controls(onChange, onClose) {
    /** @type {(shape: Shape, place: number) => void} */
    const go = (shape, place) => {
      this.shape = shape;
      this.#place = (place + this.#lines.length) % this.#lines.length;
      onChange();
    };
    /** @type {[Shape, string][]} */
    const names = [
      ["straight", gettext("Straight")],
      ["inner", gettext("Inner detour")],
      ["outer", gettext("Outer border")],
    ];
    const tabs = names.map(([shape, name]) => {
      const disabled = !this.all.some((line) => line.shape === shape);
      const props = { type: "button", "aria-pressed": shape === this.shape, disabled };
      return h("button", { ...props, onclick: () => go(shape, 0) }, name);
    });
    /** @type {(by: number, label: string) => import("../ui/js/dom.js").VNode} */
    const step = (by, label) =>
      button(icon("arrow"), () => go(this.shape, this.#place + by), {
        key: by,
        class: by < 0 && "backwards",
        "aria-label": label,
        disabled: this.#lines.length === 1,
      });
    return [
      h("div.tabs", null, tabs),
      step(-1, gettext("Previous line")),
      step(1, gettext("Next line")),
      button(gettext("Back to the game"), onClose, {
        key: "close",
        class: "primary",
        mounted: (/** @type {HTMLElement} */ element) => element.focus(),
      }),
    ];
  }
}

/**
 * The line from its start to a cell on it.
 * @type {(line: Line, cell: Cell) => Line}
 */
function upTo(line, cell) {
  /** @type {(from: Cell, to: Cell) => boolean} */
  const holds = (from, to) =>
    [0, 1].every((axis) => (cell[axis] - from[axis]) * (cell[axis] - to[axis]) <= 0);
  return [
    ...line.slice(
      0,
      line.findIndex((bend, i) => i > 0 && holds(line[i - 1], bend)),
    ),
    cell,
  ];
}

/** @type {(cell: Cell, className: string) => import("../ui/js/dom.js").VNode} */
function frame(cell, className) {
  const [x, y] = centreOf(cell);
  return h("rect", { class: className, x: x - 14, y: y - 19.5, width: 28, height: 38, rx: 4 });
}

/** @param {Cell} cell */
function cross(cell) {
  return h("path.cross", { d: `M${centreOf(cell)}m-6-6 12 12m0-12-12 12` });
}
