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
 * @property {number} needed How many more groups each part needs, in a hex digit for each.
 * @property {number} marks A bit for each `different` part that has begun a group at the lowest tile.
 * @property {string[]} laid Each `different` part that took a declared meld, with the meld's first tile.
 *
 * @typedef {{group: Group, takers: {index: number, fit: bigint}[]}} Option A group, and the parts that it fits.
 *
 * @typedef {object} Search What is known so far about one hand and one shape.
 * @property {Map<number, Group[] | null>} splits By the winning tile.
 * @property {Map<bigint, Map<string, bigint>>} rests By the bindings that the search began with.
 */

import { sum } from "../count.js";
import { alike, chowFrom, copiesOf, HONOURS, less, sorted } from "./groups.js";
import { factsHold, ofTiles } from "./matching.js";
import { patternOf } from "./patterns.js";

/**
 * Fishing and waits ask about the same hand many times. By its concealed tiles, and then by the pattern.
 * @type {WeakMap<number[], Map<Pattern, Search>>}
 */
const searches = new WeakMap();
/**
 * By a group's first tile.
 * @type {WeakMap<Pattern, Option[][]>}
 */
const options = new WeakMap();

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
  const byPattern = searches.get(hand.concealed) ?? new Map();
  /** @type {Search} */
  const search = byPattern.get(pattern) ?? { splits: new Map(), rests: new Map() };
  searches.set(hand.concealed, byPattern.set(pattern, search));
  if (!search.splits.has(hand.winning)) search.splits.set(hand.winning, findSplit(pattern, hand, search));
  return search.splits.get(hand.winning) ?? null;
}

/**
 * @param {Pattern} pattern
 * @param {Tiles & {winning: number}} hand
 * @param {Search} search
 */
function findSplit(pattern, hand, { rests }) {
  const exact = pattern.parts.filter(({ form }) => form === "tiles").map(({ tiles }) => tiles);
  const parts = pattern.parts.filter(({ form }) => form !== "tiles");
  const needed = sum(parts.map(({ copies }, index) => copies * 16 ** index));
  const live = ofTiles(pattern, hand);
  for (const { tiles, fit } of pattern.exactTiles(exact.join(" "))) {
    const left = live & fit && less(sorted([...hand.concealed, hand.winning]), tiles);
    if (!left) continue;
    const known = rests.get(live & fit) ?? new Map();
    rests.set(live & fit, known);
    const start = { melds: hand.melds, tiles: left, needed, marks: 0, laid: [] };
    const groups = divide(pattern, parts, start, live & fit, known);
    if (groups) return tidied(groups.slice(hand.melds.length), tiles);
  }
  return null;
}

/**
 * Each rest is judged once for all bindings, so that neither letters nor winning tiles multiply the work.
 * @param {Pattern} pattern
 * @param {Part[]} parts
 * @param {Rest} start
 * @param {bigint} live
 * @param {Map<string, bigint>} known The rests that have been judged, with the bindings that complete each.
 */
function divide(pattern, parts, start, live, known) {
  /** @type {(group: Group) => Option} */
  const optionOf = (group) => ({
    group,
    takers: parts
      .map((part, index) => ({ index, fit: pattern.ofGroup(part, group) }))
      .filter(({ fit }) => fit),
  });
  const startingAt = options.get(pattern) ?? [];
  options.set(pattern, startingAt);
  /** Gives the next declared meld, or else the lowest tile, to each part that can take it. */
  const steps = (/** @type {Rest} */ { melds, tiles, needed, marks, laid }) => {
    const [meld] = melds;
    const [first] = meld ? meld.tiles : tiles;
    startingAt[first] ??= groupsFrom(first)
      .map(optionOf)
      .filter(({ takers }) => takers.length);
    const found = [];
    for (const { group, takers } of meld ? [optionOf(meld)] : startingAt[first]) {
      const left = meld ? tiles : less(tiles, group.tiles);
      if (!left) continue;
      for (const { index, fit } of takers) {
        const mark = Number(parts[index].different) << index;
        const isTaken = marks & mark || (laid.length && laid.includes(`${index}:${first}`));
        if (isTaken || !((needed >>> (4 * index)) & 15)) continue;
        const after = {
          melds: melds.slice(1),
          tiles: left,
          needed: needed - 16 ** index,
          marks: !meld && left[0] === first ? marks | mark : 0,
          laid: meld && mark ? [...laid, `${index}:${first}`] : laid,
        };
        found.push({ group, fit, after });
      }
    }
    return found;
  };
  /** @type {(rest: Rest) => bigint} */
  const completing = (rest) => {
    const { melds, tiles, needed, marks, laid } = rest;
    if (!melds.length && !tiles.length) return live;
    const key = `${String.fromCharCode(melds.length, marks, ...tiles)} ${needed} ${laid.join()}`;
    let found = known.get(key);
    if (found === undefined) {
      found = 0n;
      for (const { fit, after } of steps(rest)) {
        if (found === live) break;
        if (fit & live) found |= fit & completing(after);
      }
      known.set(key, found);
    }
    return found;
  };
  /** @type {(rest: Rest, chosen: bigint) => Group[]} */
  const firstWay = (rest, chosen) => {
    const isDone = !rest.melds.length && !rest.tiles.length;
    const step = !isDone && steps(rest).find(({ fit, after }) => fit & chosen & completing(after));
    return step ? [{ ...step.group }, ...firstWay(step.after, chosen & step.fit)] : [];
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
