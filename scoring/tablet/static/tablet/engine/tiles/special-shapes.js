/**
 * Divides a hand into the parts of a special shape. It searches in the server's order, to find the same split.
 *
 * @import {Circumstances} from "../claims.js"
 * @import {Group} from "./groups.js"
 * @import {Tiles} from "./matching.js"
 * @import {PatternDocument} from "./patterns.js"
 */

import { sum } from "../count.js";
import { alike, chowFrom, copiesOf, HONOURS, less, sorted } from "./groups.js";
import { factsHold, ofTiles } from "./matching.js";
import { patternOf } from "./patterns.js";

/**
 * A quick test of all but the winning tile. If it fails, no tile can complete the shape.
 * @param {PatternDocument} document
 * @param {Tiles} hand
 * @param {Circumstances} circumstances
 */
export function mayHaveShape(document, hand, circumstances) {
  const pattern = patternOf(document, circumstances);
  const melds = pattern.parts.filter(({ form }) => !/^(pair|single|knit|tiles)$/.test(form));
  // A chow's number letter names only the first of its tiles.
  const words = melds.some(({ letters }) => letters.length)
    ? "any"
    : pattern.parts.map(({ tiles }) => tiles).join(" ");
  return (
    hand.melds.length <= sum(melds.map(({ copies }) => copies)) &&
    factsHold(document, { hand, circumstances }) &&
    pattern.allOf(hand.concealed.map((tile) => pattern.ofTile(words, tile))) > 0n
  );
}

/**
 * The concealed tiles and the winning one as groups, if a hand that may have this shape has it.
 * @param {PatternDocument} document
 * @param {Tiles & {winning: number}} hand
 * @param {Circumstances} circumstances
 */
export function specialSplit(document, hand, circumstances) {
  const pattern = patternOf(document, circumstances);
  const parts = pattern.parts.filter(({ form }) => form !== "tiles");
  const exact = pattern.parts.filter(({ form }) => form === "tiles").map(({ tiles }) => tiles);
  /** @type {Map<string, bigint>} */
  const failed = new Map();

  /**
   * Gives each declared meld, and then the lowest tile, to each part in turn.
   * @param {Group[]} melds
   * @param {number[]} tiles
   * @param {number[][]} given For each part, the first tile of each group that it has.
   * @param {bigint} bindings
   * @returns {Group[] | null}
   */
  function cover([meld, ...melds], tiles, given, bindings) {
    if (!bindings) return null;
    if (!meld && !tiles.length) return [];
    const ahead = given.map((firsts) => [firsts.length, firsts.filter((first) => meld || first >= tiles[0])]);
    const state = JSON.stringify([meld ? melds.length : -1, tiles, ahead]);
    const live = bindings & ~(failed.get(state) ?? 0n);
    for (const group of live ? (meld ? [meld] : groupsFrom(tiles[0])) : []) {
      const [first] = group.tiles;
      const left = meld ? tiles : less(tiles, group.tiles);
      for (const [index, part] of parts.entries()) {
        if (!left || given[index].length === part.copies || (part.different && given[index].includes(first)))
          continue;
        const still = live & pattern.ofGroup(part, group);
        const more = given.map((firsts, at) => (at === index ? [...firsts, first] : firsts));
        const rest = still && cover(melds, left, more, still);
        if (rest) return meld ? rest : [group, ...rest];
      }
    }
    failed.set(state, (failed.get(state) ?? 0n) | live);
    return null;
  }

  const live = ofTiles(pattern, hand);
  for (const { tiles, fit } of pattern.exactTiles(exact.join(" "))) {
    const left = less(sorted([...hand.concealed, hand.winning]), tiles);
    const groups =
      left &&
      cover(
        hand.melds,
        left,
        parts.map(() => []),
        live & fit,
      );
    if (groups) return tidied(groups, tiles);
  }
  return null;
}

/**
 * @param {number} tile
 * @returns {Group[]}
 */
function groupsFrom(tile) {
  const knits = [
    [0, 9, 18],
    [0, 9],
    [0, 18],
  ]
    .map((steps) => /** @type {Group} */ ({ form: "knit", tiles: steps.map((step) => tile + step) }))
    .filter(({ tiles }) => tiles.every((each) => each < HONOURS));
  return [alike(tile, 3), ...chowFrom(tile), ...knits, alike(tile, 2), alike(tile, 1)];
}

/**
 * Loose tiles that are alike score as a pair.
 * @param {Group[]} groups
 * @param {number[]} exact
 */
function tidied(groups, exact) {
  const loose = [...exact, ...groups.filter(({ form }) => form === "single").map(({ tiles }) => tiles[0])];
  const paired = [...new Set(loose)].flatMap((tile) => {
    const copies = copiesOf(loose, tile);
    return [...Array(copies >> 1).fill(2), ...Array(copies % 2).fill(1)].map((size) => alike(tile, size));
  });
  return [...groups.filter(({ form }) => form !== "single"), ...paired].sort(
    ({ tiles: a }, { tiles: b }) => a[0] - b[0] || b.length - a.length || a[1] - b[1] || 0,
  );
}
