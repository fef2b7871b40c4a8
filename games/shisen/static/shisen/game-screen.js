/** The screen of a game under way: meters, board, a status line, and buttons. */

import { shortcutOf } from "../daily/page.js";
import { button, dialog } from "../ui/js/controls.js";
import { byId, h, render } from "../ui/js/dom.js";
import { duration, signed } from "../ui/js/format.js";
import { gettext } from "../ui/js/i18n.js";
import { BoardView } from "./board-view.js";
import { energyAt, HINT_COST, lastGain, MISS_COST, POINT } from "./engine/bar.js";
import { ALL_PAIRS } from "./engine/board.js";
import { PAIRS_TO_WIN } from "./engine/game.js";
import { Meter } from "./meters.js";
import { part, setText } from "./parts.js";

/** @import { Child, Children } from "../ui/js/dom.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Cell } from "./engine/lines.js" */
/** @import { Outcome, Sitting } from "./engine/sitting.js" */

/**
 * @typedef {object} Options
 * @property {Sitting} sitting
 * @property {Clock} clock
 * @property {string[]} names By seat.
 * @property {string} note What the status line says when nothing has just happened.
 * @property {(cell: Cell) => void} onTap
 * @property {Record<string, () => void>} shortcuts By letter.
 * @property {() => void} onTimeUp Called at every tick once the game's ending is due.
 */

const STATUS_MS = 3000;
/** The bar moves about a pixel a second. Drawing it at every frame would only waste the battery. */
const TICK_MS = 100;
/** Time to see the last line drawn, before the end screen. */
export const END_SCREEN_DELAY_MS = 600;
/** A hint must leave the player at least this long to take its pair. */
const TIME_AFTER_HINT_MS = 2000;

export class GameScreen {
  #closing = new AbortController();
  #statusTimer = 0;
  /** A paused board lies face down. */
  isPaused = false;

  /** @param {Options} options */
  constructor(options) {
    const { sitting, names, note, onTap, shortcuts } = options;
    const seats = names.length === 1 ? [0] : [sitting.seat, 1 - sitting.seat];
    const root = byId("stage");
    render(root);
    render(
      root,
      h("h1.visually-hidden", null, gettext("Shisen-Sho")),
      h(
        "div.meters",
        null,
        seats.map((seat) => h("div.meter", { class: seat === sitting.seat ? "own" : "theirs" })),
      ),
      h("div.board-frame", null, h("div.board"), h("div.countdown", { role: "timer" })),
      h("div.news", null, h("span", { role: "status" }, note), h("span.time.number")),
      h("div.stage-controls"),
      h("div.stage-dialog"),
    );
    const goal = names.length === 1 ? ALL_PAIRS : PAIRS_TO_WIN;
    this.options = options;
    this.meters = names.map(
      (name, seat) =>
        new Meter(part(root, seat === sitting.seat ? ".meter.own" : ".meter.theirs"), name, goal),
    );
    this.board = new BoardView(part(root, ".board"), (cell) => options.clock.now >= 0 && onTap(cell));
    this.countdown = part(root, ".countdown");
    this.status = part(root, "[role=status]");
    this.time = part(root, ".time");
    this.controls = part(root, ".stage-controls");
    this.dialog = part(root, ".stage-dialog");
    document.addEventListener("keydown", (event) => shortcuts[shortcutOf(event)]?.(), {
      signal: this.signal,
    });
    document.body.classList.add("is-playing");
    this.board.focus();
    this.ticker = setInterval(() => this.#tick(), TICK_MS);
  }

  /** Aborted when the screen closes. */
  get signal() {
    return this.#closing.signal;
  }

  close() {
    this.#closing.abort();
    clearInterval(this.ticker);
    clearTimeout(this.#statusTimer);
    document.body.classList.remove("is-playing");
    render(byId("stage"));
  }

  /** @param {import("./engine/lines.js").Board} board */
  show(board = this.options.sitting.game.board) {
    const { selected, seat, hint } = this.options.sitting;
    this.board.show(board, { own: selected[seat], theirs: selected[1 - seat], hint });
    this.#showTime();
  }

  /** @param {Children} controls */
  showControls(...controls) {
    const hadFocus = this.controls.contains(document.activeElement);
    render(this.controls, controls);
    if (hadFocus && !document.activeElement?.matches("button:enabled")) this.board.focus();
  }

  /** @param {Child} content A dialog, or null for none. */
  showDialog(content) {
    render(this.dialog, content);
  }

  /**
   * Asks whether to play on or end the game.
   * @param {{title: string, text: string, onStay?: () => void, onEnd: () => void}} question
   */
  askToEnd({ title, text, onStay, onEnd }) {
    const stay = () => {
      this.showDialog(null);
      this.board.focus();
      onStay?.();
    };
    const actions = h(
      "div.actions",
      null,
      button(gettext("Play on"), stay, { class: "primary large", autofocus: true }),
      button(gettext("End the game"), onEnd, { class: "danger large" }),
    );
    this.showDialog(dialog({ key: "question", title, onclose: stay }, h("p", null, text), actions));
  }

  /**
   * @param {string} text
   * @param {boolean} [stays] Otherwise the usual note comes back in a moment.
   */
  say(text, stays = false) {
    clearTimeout(this.#statusTimer);
    setText(this.status, text);
    if (!stays) this.#statusTimer = setTimeout(() => this.say(this.options.note, true), STATUS_MS);
  }

  /** @returns {boolean} Whether the player can pay for a hint and play on. If not, they are told so. */
  checkHintCost() {
    const { sitting, clock } = this.options;
    const canPay = energyAt(sitting.game.bars[sitting.seat], clock.now + TIME_AFTER_HINT_MS) > HINT_COST;
    if (!canPay) this.say(gettext("Too little energy for a hint: it would end the game."));
    return canPay;
  }

  /**
   * Shows a move as it is made.
   * @param {Pick<Outcome, "pair" | "line" | "seat">} move
   */
  trace({ pair, line, seat }) {
    const isOwn = seat === this.options.sitting.seat;
    if (line) this.board.drawLine(line, isOwn);
    else if (pair && isOwn) this.board.markMiss(pair);
  }

  /**
   * Shows what a move earned or cost.
   * @param {Outcome} outcome
   */
  announce({ kind, pair, seat, reshuffled }) {
    const { sitting } = this.options;
    if (reshuffled) {
      this.board.showReshuffle();
      this.say(gettext("No pair was left, so the tiles are reshuffled."));
    }
    if (seat !== sitting.seat || !pair) return;
    const bar = sitting.game.bars[seat];
    const gain = signed(lastGain(bar) / POINT);
    if (kind === "miss") {
      this.board.popUp(pair[1], signed(-MISS_COST / POINT), "cost");
      this.say(gettext("No line joins those two."));
    } else if (bar.combo) {
      this.board.popUp(pair[1], gettext("Combo ×%(count)s %(gain)s", { count: bar.combo, gain }), "combo");
    } else {
      this.board.popUp(pair[1], gain, "");
    }
  }

  #tick() {
    this.#showTime();
    if (this.options.clock.now >= this.options.sitting.ending.atMs) this.options.onTimeUp();
  }

  #showTime() {
    const { sitting, clock } = this.options;
    const atMs = Math.max(sitting.game.atMs, Math.min(clock.now, sitting.ending.atMs));
    for (const [seat, meter] of this.meters.entries()) meter.show(sitting.game.bars[seat], atMs);
    setText(this.time, duration(atMs));
    setText(this.countdown, clock.now < 0 ? String(Math.ceil(-clock.now / 1000)) : "");
    this.board.turnFaceDown(clock.now < 0 || this.isPaused);
  }
}

/** @type {(onclick: () => void, disabled: boolean) => Child} */
export const hintButton = (onclick, disabled) =>
  button([gettext("Hint"), h("small", null, signed(-HINT_COST / POINT))], onclick, { key: "hint", disabled });
