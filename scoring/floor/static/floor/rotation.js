/**
 * What a wall display shows, in turn.
 *
 * @import {Board, FloorTable, Summary} from "./types.js"
 * @typedef {{tables: FloorTable[]} | {results: Summary[]} | {board: Board}} Slide
 */

/** More would be too small to read from across a room. */
export const CARDS_A_SLIDE = 6;

/**
 * The tables in play come back after each other slide, since they are what the room looks up for.
 * @param {FloorTable[]} tables
 * @param {Summary[]} results
 * @param {Board[]} boards
 * @returns {Slide[]}
 */
export function slidesFor(tables, results, boards) {
  const busy = tables.filter((table) => table.match);
  const count = Math.ceil(busy.length / CARDS_A_SLIDE);
  const edge = (/** @type {number} */ index) => Math.ceil((index * busy.length) / count);
  const floor = Array.from({ length: count }, (_, index) => ({
    tables: busy.slice(edge(index), edge(index + 1)),
  }));
  /** @type {Slide[]} */
  const others = [...(results.length ? [{ results }] : []), ...boards.map((board) => ({ board }))];
  return others.length ? others.flatMap((slide) => [...floor, slide]) : floor;
}
