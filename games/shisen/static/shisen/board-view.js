/** The board on the page. It is built once and then touches only the cells that change, so taps are instant. */

import { h, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { tileName } from "../ui/js/tiles.js";
import { CELLS } from "./engine/board.js";
import { COLUMNS, onBoard, ROWS } from "./engine/lines.js";
import { FACES } from "./faces.js";
import { part } from "./parts.js";

/** @import { Children, VNode } from "../ui/js/dom.js" */
/** @import { Board, Cell, Line, Pair } from "./engine/lines.js" */

/** @typedef {{own: Cell | null, theirs: Cell | null, hint: Pair | null}} Marks */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const EFFECT_MS = 900;
// A cell is 30 by 40 in the overlay. The ring is drawn narrow, to leave the phone's width to the tiles.
const [WIDTH, HEIGHT, RING] = [30, 40, 4.5];

/** @type {(cell: Cell) => number} */
const placeOf = ([row, column]) => row * COLUMNS + column;

/** @type {(cell: Cell) => [x: number, y: number]} */
export const centreOf = ([row, column]) => [
  Math.min(Math.max((column + 0.5) * WIDTH, -RING), COLUMNS * WIDTH + RING),
  Math.min(Math.max((row + 0.5) * HEIGHT, -RING), ROWS * HEIGHT + RING),
];

/** @type {(line: Line, className: string) => VNode} */
export const stroke = (line, className) =>
  h("polyline", { class: className, points: line.map(centreOf).join(" ") });

/** @param {Children} shapes */
const overlay = (...shapes) =>
  h("svg.overlay", { viewBox: `0 0 ${COLUMNS * WIDTH} ${ROWS * HEIGHT}` }, shapes);

export class BoardView {
  /** @type {(string | null | undefined)[]} */
  #tiles = [];
  /** @type {string[]} */
  #classNames = [];
  #focused = 0;

  /**
   * @param {HTMLElement} root
   * @param {(cell: Cell) => void} onTap
   */
  constructor(root, onTap) {
    render(
      root,
      h(
        "div.cells",
        { role: "group", "aria-label": gettext("Board. Move with the arrow keys, and pick with Enter.") },
        CELLS.map((_, place) => h("button.cell", { type: "button", tabindex: place ? -1 : 0 })),
      ),
      h("div.layer.paths", { "aria-hidden": true }),
      h("div.layer.effects", { "aria-hidden": true }),
    );
    this.root = root;
    this.cells = [...root.querySelectorAll("button")];
    this.paths = part(root, ".paths");
    this.effects = part(root, ".effects");
    this.#listen(onTap);
  }

  /** @type {(board: Board, marks: Marks) => void} */
  show(board, { own, theirs, hint }) {
    /** @type {string[]} */
    const marks = [];
    for (const [name, cells] of Object.entries({ hinted: hint ?? [], theirs: [theirs], own: [own] })) {
      for (const cell of cells) if (cell) marks[placeOf(cell)] = `${marks[placeOf(cell)] ?? ""} ${name}`;
    }
    board.flat().forEach((kind, place) => {
      const className = kind ? `cell${marks[place] ?? ""}` : "cell gone";
      if (kind !== this.#tiles[place] || className !== this.#classNames[place])
        this.#redraw(place, kind, className);
    });
  }

  /** @type {(place: number, kind: string | null, className: string) => void} */
  #redraw(place, kind, className) {
    const button = this.cells[place];
    // A removed tile keeps its image, so that it can fade out.
    if (kind && kind !== this.#tiles[place]) {
      render(button, h("img.tile", { src: FACES[kind].src, alt: "" }));
    }
    this.#tiles[place] = kind;
    this.#classNames[place] = className;
    button.className = className;
    button.dataset.tile = kind ?? "";
    button.setAttribute("aria-pressed", String(className.includes("own")));
    button.setAttribute("aria-label", nameOf(kind, CELLS[place], className.includes("hinted")));
  }

  /** @param {boolean} isDown */
  turnFaceDown(isDown) {
    this.root.classList.toggle("face-down", isDown);
  }

  focus() {
    this.cells[this.#focused].focus({ preventScroll: true });
  }

  /** @type {(line: Line, isOwn: boolean) => void} */
  drawLine(line, isOwn) {
    const points = line.map(centreOf).join(" ");
    const strokes = ["shade", isOwn ? "own" : "theirs"].map((name) =>
      h("polyline.joining", { class: name, points, pathLength: 1 }),
    );
    this.#flash(overlay(strokes), EFFECT_MS / 2);
  }

  /** @param {Pair} pair */
  markMiss(pair) {
    for (const cell of pair) this.#flash(h("div.missed", { style: positionOf(cell) }), EFFECT_MS / 2);
  }

  /** @type {(cell: Cell, text: string, className: string) => void} */
  popUp([row, column], text, className) {
    const inside = positionOf([row, Math.min(Math.max(column, 1), COLUMNS - 2)]);
    const effect = h("div.pop-up", { class: className, style: inside }, h("span", null, text));
    // Laying out new text is slow, so it follows one frame after the tiles and their line.
    requestAnimationFrame(() => setTimeout(() => this.#flash(effect, EFFECT_MS)));
  }

  showReshuffle() {
    this.root.classList.add("reshuffled");
    setTimeout(() => this.root.classList.remove("reshuffled"), EFFECT_MS);
  }

  /** @param {VNode[] | null} shapes */
  showPaths(shapes) {
    render(this.paths, shapes && overlay(shapes));
  }

  /** @type {(effect: VNode, lifeMs: number) => void} */
  #flash(effect, lifeMs) {
    const holder = document.createElement("div");
    render(holder, effect);
    this.effects.append(holder);
    setTimeout(() => holder.remove(), lifeMs);
  }

  /** @param {(cell: Cell) => void} onTap */
  #listen(onTap) {
    // A tap counts on `pointerdown`, so its later click is ignored. A key or a screen reader sends only a click.
    const pressed = new Set();
    /** @param {Event} event */
    const skipMouseEvents = (event) => {
      // The mouse events and the change of focus that follow a touch would take a fifth of the frame.
      if (event.cancelable) event.preventDefault();
      if (event.defaultPrevented) pressed.clear();
    };
    this.root.addEventListener("touchend", skipMouseEvents);
    this.root.onkeyup = () => this.root.classList.add("by-keys");
    this.cells.forEach((button, place) => {
      button.onpointerdown = (event) => {
        if (event.button !== 0) return;
        pressed.add(button);
        onTap(CELLS[place]);
      };
      button.onclick = () => pressed.delete(button) || onTap(CELLS[place]);
      button.onfocus = () => {
        this.cells[this.#focused].tabIndex = -1;
        this.#focused = place;
        button.tabIndex = 0;
      };
      button.onkeydown = (event) => {
        pressed.clear();
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        /** @type {Cell} */
        const next = [CELLS[place][0] + step[0], CELLS[place][1] + step[1]];
        if (onBoard(next)) this.cells[placeOf(next)].focus();
      };
    });
  }
}

/** @param {Cell} cell */
const positionOf = ([row, column]) => ({ "--row": row, "--column": column });

/** @type {(kind: string | null, cell: Cell, isHinted: boolean) => string} */
function nameOf(kind, [row, column], isHinted) {
  const values = { tile: kind ? tileName(kind) : gettext("empty"), row: row + 1, column: column + 1 };
  const name = gettext("%(tile)s, row %(row)s, column %(column)s", values);
  return isHinted ? `${gettext("Hint")}: ${name}` : name;
}
