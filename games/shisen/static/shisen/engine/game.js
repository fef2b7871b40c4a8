/** A game: one board, and a bar for each of its one or two players. The server has the same in games/shisen/engine. */

import { afterPair, afterPaying, emptyAtMs, energyAt, FULL_BAR, HINT_COST, MISS_COST } from "./bar.js";
import { isCleared, playable, without } from "./board.js";
import { joins, onBoard, sameCell, tileAt } from "./lines.js";

/** @import { Bar } from "./bar.js" */
/** @import { Board, Pair } from "./lines.js" */

export const PAIRS_TO_WIN = 21;

/** @typedef {{atMs: number, pair: Pair | null, seat: number}} Move No pair asks for a hint. */
/** @typedef {{board: Board, seed: number, bars: Bar[], atMs: number, reshuffles: number}} Game */
/** @typedef {{reason: "cleared" | "pairs" | "energy", atMs: number, winner: number | null}} Ending */

/** @type {(board: Board, seed: number, players: number) => Game} */
export const newGame = (board, seed, players) => ({
  board,
  seed,
  bars: Array(players).fill(FULL_BAR),
  atMs: 0,
  reshuffles: 0,
});

/**
 * How the game has ended, or else how it will if nobody moves again.
 * @param {Game} game
 * @returns {Ending}
 */
export function endingOf({ board, bars, atMs }) {
  const pairs = bars.map((bar) => bar.pairs);
  const won = Math.max(...pairs) >= PAIRS_TO_WIN;
  const winner = soleHighest(won ? pairs : bars.map((bar) => energyAt(bar, atMs)));
  if (isCleared(board)) return { reason: "cleared", atMs, winner };
  if (bars.length === 1) return { reason: "energy", atMs: emptyAtMs(bars[0]), winner: null };
  if (won) return { reason: "pairs", atMs, winner };
  const empty = bars.map(emptyAtMs);
  return { reason: "energy", atMs: Math.min(...empty), winner: soleHighest(empty) };
}

/**
 * Why the move is illegal, if it is.
 * @param {Game} game
 * @param {Move} move
 */
export function faultOf(game, { atMs, pair }) {
  if (atMs < game.atMs) return "time_backwards";
  const ending = endingOf(game);
  if (atMs >= ending.atMs) return ending.reason === "energy" ? "no_energy" : "game_finished";
  if (!pair) return null;
  if (!pair.every(onBoard)) return "off_board";
  if (sameCell(...pair)) return "same_cell";
  const [first, second] = pair.map((cell) => tileAt(game.board, cell));
  if (!first || !second) return "empty_cell";
  return first === second ? null : "unlike_tiles";
}

/** @type {(game: Game, move: Move) => Game} */
export function after(game, move) {
  const fault = faultOf(game, move);
  if (fault) throw new RangeError(fault);
  const { atMs, pair, seat } = move;
  /** @type {(bar: Bar) => Game} */
  const withBar = (bar) => ({ ...game, atMs, bars: game.bars.map((old, i) => (i === seat ? bar : old)) });
  if (!pair || !joins(game.board, pair)) {
    return withBar(afterPaying(game.bars[seat], pair ? MISS_COST : HINT_COST, atMs));
  }
  const left = without(game.board, pair);
  const board = playable(left, game.seed);
  const reshuffles = game.reshuffles + Number(board !== left);
  return { ...withBar(afterPair(game.bars[seat], atMs)), board, reshuffles };
}

/** @param {number[]} figures */
function soleHighest(figures) {
  const highest = Math.max(...figures);
  return figures.indexOf(highest) === figures.lastIndexOf(highest) ? figures.indexOf(highest) : null;
}
