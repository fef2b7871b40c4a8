/**
 * Tiles and groups. A tile is a number, in the order of `NAMES`, so that a suit's tiles are consecutive.
 *
 * @typedef {object} Group
 * @property {"chow" | "pung" | "kong" | "pair" | "single" | "knit"} form
 * @property {number[]} tiles In order.
 * @property {boolean} [isOpen] Laid on the table, or a pung that a ron completed.
 */

import { splitTiles } from "../../../ui/js/tiles.js";

export const NAMES = splitTiles("123456789m123456789p123456789s1234567z1234f1234t");
export const KINDS = tilesOf("123456789m123456789p123456789s1234567z");
export const [HONOURS] = tilesOf("1z");
export const COPIES = 4;

/** @param {string} notation */
export function tilesOf(notation) {
  return sorted(splitTiles(notation).map((name) => NAMES.indexOf(name)));
}

/** @param {number[]} tiles */
export function sorted(tiles) {
  return [...tiles].sort((a, b) => a - b);
}

/** @param {number[]} tiles */
export function notationOf(tiles) {
  const names = tiles.map((tile) => NAMES[tile]);
  return names.map((name, index) => (name[1] === names[index + 1]?.[1] ? name[0] : name)).join("");
}

/**
 * @param {number[]} tiles
 * @param {number} tile
 */
export function copiesOf(tiles, tile) {
  return tiles.filter((other) => other === tile).length;
}

/**
 * @param {number} tile
 * @param {number} copies
 * @returns {Group}
 */
export function alike(tile, copies) {
  const form = /** @type {const} */ (["single", "pair", "pung", "kong"])[copies - 1];
  return { form, tiles: Array(copies).fill(tile) };
}

/**
 * @param {number} tile
 * @returns {Group[]} The chow that starts at this tile, if there is one.
 */
export function chowFrom(tile) {
  return tile < HONOURS && tile % 9 < 7 ? [{ form: "chow", tiles: [tile, tile + 1, tile + 2] }] : [];
}

/**
 * What is left of the tiles, or null if they do not hold all of these.
 * @param {number[]} tiles
 * @param {number[]} taken
 */
export function less(tiles, taken) {
  const left = [...tiles];
  for (const tile of taken) {
    if (!left.includes(tile)) return null;
    left.splice(left.indexOf(tile), 1);
  }
  return left;
}
