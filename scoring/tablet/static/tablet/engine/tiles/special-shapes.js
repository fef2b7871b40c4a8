/**
 * Divides a hand into the parts of a special shape. It searches in the server's order, to find the same split.
 *
 * @import {Circumstances} from "../claims.js"
 * @import {Group} from "./groups.js"
 * @import {Tiles} from "./matching.js"
 * @import {Part, Pattern, PatternDocument} from "./patterns.js"
 *
 * @typedef {object} Rest What is still to be divided.
 * @property {Group[]} melds
 * @property {number[]} tiles
 * @property {number[][]} given For each part, the first tile of each group that it has.
 */

import { sum } from "../count.js";
import { alike, chowFrom, copiesOf, HONOURS, less, sorted } from "./groups.js";
import { factsHold, ofTiles } from "./matching.js";
import { anyOf, patternOf } from "./patterns.js";

/**
 * Fishing and waits ask about the same hand many times. By its concealed tiles, the pattern and the winning tile.
 * @type {WeakMap<number[], Map<Pattern, Map<number, Group[] | null>>>}
 */
const splits = new WeakMap();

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
  const byPattern = splits.get(hand.concealed) ?? new Map();
  const byTile = byPattern.get(pattern) ?? new Map();
  splits.set(hand.concealed, byPattern.set(pattern, byTile));
  if (!byTile.has(hand.winning)) byTile.set(hand.winning, findSplit(pattern, hand));
  return /** @type {Group[] | null} */ (byTile.get(hand.winning));
}

/**
 * @param {Pattern} pattern
 * @param {Tiles & {winning: number}} hand
 */
function findSplit(pattern, hand) {
  const exact = pattern.parts.filter(({ form }) => form === "tiles").map(({ tiles }) => tiles);
  const parts = pattern.parts.filter(({ form }) => form !== "tiles");
  const live = ofTiles(pattern, hand);
  for (const { tiles, fit } of pattern.exactTiles(exact.join(" "))) {
    const left = live & fit && less(sorted([...hand.concealed, hand.winning]), tiles);
    const groups =
      left &&
      divide(pattern, parts, { melds: hand.melds, tiles: left, given: parts.map(() => []) }, live & fit);
    if (groups) return tidied(groups.slice(hand.melds.length), tiles);
  }
  return null;
}

/**
 * Each rest is judged once for all bindings, so that letters cannot multiply the work.
 * @param {Pattern} pattern
 * @param {Part[]} parts
 * @param {Rest} start
 * @param {bigint} live
 */
function divide(pattern, parts, start, live) {
  /** Gives the next declared meld, or else the lowest tile, to each part that can take it. */
  const steps = (/** @type {Rest} */ { melds: [meld, ...melds], tiles, given }) =>
    (meld ? [meld] : groupsFrom(tiles[0])).flatMap((group) => {
      const [first] = group.tiles;
      const left = meld ? tiles : less(tiles, group.tiles);
      if (!left) return [];
      return parts.flatMap((part, index) => {
        const hasRoom =
          given[index].length < part.copies && !(part.different && given[index].includes(first));
        const fit = hasRoom && live & pattern.ofGroup(part, group);
        const more = () => given.map((firsts, at) => (at === index ? [...firsts, first] : firsts));
        return fit ? [{ group, fit, after: { melds, tiles: left, given: more() } }] : [];
      });
    });
  /** @type {Map<string, bigint>} */
  const known = new Map();
  /** @type {(rest: Rest) => bigint} */
  const completing = (rest) => {
    const { melds, tiles, given } = rest;
    if (!melds.length && !tiles.length) return live;
    const matters = (/** @type {number} */ first) => melds.length || first >= tiles[0];
    const used = given.map(
      (firsts, at) => `${firsts.length}:${parts[at].different ? firsts.filter(matters) : ""}`,
    );
    const key = `${melds.length} ${tiles} ${used.join(" ")}`;
    if (!known.has(key)) known.set(key, anyOf(steps(rest).map(({ fit, after }) => fit & completing(after))));
    return known.get(key) ?? 0n;
  };
  /** @type {(rest: Rest, chosen: bigint) => Group[]} */
  const firstWay = (rest, chosen) => {
    const isDone = !rest.melds.length && !rest.tiles.length;
    const step = !isDone && steps(rest).find(({ fit, after }) => fit & chosen & completing(after));
    return step ? [step.group, ...firstWay(step.after, chosen & step.fit)] : [];
  };
  return completing(start) ? firstWay(start, live) : null;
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
