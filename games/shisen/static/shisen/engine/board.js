/** Which tile lies where, which pairs are open, and the reshuffle at a dead end. */

import { Generator } from "../../daily/shuffle.js";
import { COLUMNS, joins, ROWS, sameCell, tileAt } from "./lines.js";

/** @import { Board, Cell, Pair } from "./lines.js" */

export const KINDS = [..."ps"]
  .flatMap((suit) => [..."123456789"].map((number) => number + suit))
  .concat("6z", "7z");

/** @type {Cell[]} In reading order. */
export const CELLS = Array.from({ length: ROWS * COLUMNS }, (_, i) => [Math.floor(i / COLUMNS), i % COLUMNS]);

export const ALL_PAIRS = CELLS.length / 2;

/** @type {(pair: Pair, cell: Cell) => boolean} */
export const touches = (pair, cell) => pair.some((end) => sameCell(end, cell));

/** @param {number} seed */
export function dealt(seed) {
  const tiles = new Generator(seed).shuffled([...KINDS, ...KINDS, ...KINDS, ...KINDS]);
  const rows = Array.from({ length: ROWS }, () => tiles.splice(0, COLUMNS));
  return playable(rows, seed);
}

/**
 * Every two tiles of a kind, in the reading order of the second, then of the first.
 * @param {Board} board
 * @returns {Iterable<Pair>}
 */
export function* likePairs(board) {
  /** @type {Record<string, Cell[]>} */
  const seen = {};
  for (const cell of CELLS) {
    const kind = tileAt(board, cell);
    if (!kind) continue;
    seen[kind] ??= [];
    for (const twin of seen[kind]) yield [twin, cell];
    seen[kind].push(cell);
  }
}

/** @type {(board: Board) => Pair | null} */
export function firstOpenPair(board) {
  for (const pair of likePairs(board)) if (joins(board, pair)) return pair;
  return null;
}

/** @type {(board: Board, pair: Pair) => Board} */
export function without(board, pair) {
  const left = board.map((row) => [...row]);
  for (const [row, column] of pair) left[row][column] = null;
  return left;
}

/** @type {(board: Board) => boolean} */
export const isCleared = (board) => board.every((row) => row.every((tile) => !tile));

/** @type {(board: Board) => boolean} */
const isDeadEnd = (board) => !isCleared(board) && !firstOpenPair(board);

/**
 * This board or, at a dead end, its reshuffle, which follows from the seed and the position alone.
 * @param {Board} board
 * @param {number} seed
 */
export function playable(board, seed) {
  if (!isDeadEnd(board)) return board;
  const position = CELLS.map((cell) => tileAt(board, cell) ?? "--").join("");
  const generator = Generator.fromText(`${seed}:${position}`);
  let shuffled = board;
  do {
    const tiles = generator.shuffled(shuffled.flat().filter(Boolean));
    shuffled = board.map((row) => row.map((tile) => tile && (tiles.shift() ?? null)));
  } while (isDeadEnd(shuffled));
  return shuffled;
}
