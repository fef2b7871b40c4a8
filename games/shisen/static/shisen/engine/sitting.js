/** One player's view of a game: the moves so far, what is selected, and the hint on show. */

import { firstOpenPair, touches } from "./board.js";
import { after, endingOf } from "./game.js";
import { bestLine, sameCell, tileAt } from "./lines.js";

/** @import { Game, Move } from "./game.js" */
/** @import { Board, Cell, Line, Pair } from "./lines.js" */

/** @typedef {Move & {kind: "pair" | "miss" | "hint", line: Line | null, reshuffled: boolean}} Outcome */

export class Sitting {
  /** @type {Move[]} */
  moves = [];
  /** @type {(Cell | null)[]} By seat. */
  selected = [null, null];
  /** @type {Pair | null} */
  hint = null;
  /** @type {Pair | null} The last miss, until the board changes. */
  missed = null;
  tally = { miss: 0, hint: 0, longestCombo: 0 };

  /**
   * @param {Game} game
   * @param {number} seat
   */
  constructor(game, seat) {
    this.game = game;
    this.seat = seat;
  }

  get ending() {
    return endingOf(this.game);
  }

  /**
   * Moves the selection, or gives the two like tiles that the tap asks to join.
   * @param {Cell} cell
   * @param {Board} board As it is on show.
   * @returns {Pair | null}
   */
  tap(cell, board = this.game.board) {
    const first = this.selected[this.seat];
    const kind = tileAt(board, cell);
    if (!kind) return null;
    const isLike = first && tileAt(board, first) === kind;
    this.selected[this.seat] = isLike ? null : cell;
    return isLike && !sameCell(first, cell) ? [first, cell] : null;
  }

  /** @type {(move: Move) => Outcome} */
  apply(move) {
    const { pair, seat } = move;
    const before = this.game;
    this.game = after(before, move);
    this.moves.push(move);
    const line = pair && bestLine(before.board, pair);
    const kind = (line && "pair") ?? (pair ? "miss" : "hint");
    const reshuffled = this.game.reshuffles > before.reshuffles;
    if (pair && line) {
      this.selected = this.selected.map((cell) =>
        cell && !reshuffled && !touches(pair, cell) ? cell : null,
      );
      if (this.hint?.some((cell) => touches(pair, cell))) this.hint = null;
      this.missed = null;
    }
    if (seat === this.seat) this.#count(kind, pair);
    return { ...move, kind, line, reshuffled };
  }

  /**
   * @param {Outcome["kind"]} kind
   * @param {Pair | null} pair
   */
  #count(kind, pair) {
    if (kind === "hint") this.hint = firstOpenPair(this.game.board);
    if (kind === "miss") this.missed = pair;
    if (kind !== "pair") this.tally[kind] += 1;
    this.tally.longestCombo = Math.max(this.tally.longestCombo, this.game.bars[this.seat].combo);
  }
}
