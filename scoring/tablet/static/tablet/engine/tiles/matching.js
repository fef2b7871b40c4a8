/**
 * Finds the groups by which a reading meets a pattern.
 *
 * @import {Circumstances} from "../claims.js"
 * @import {Group} from "./groups.js"
 * @import {Part, Pattern, PatternDocument} from "./patterns.js"
 *
 * @typedef {object} Tiles A hand, as the server reads it.
 * @property {number[]} concealed In order, and without the winning tile.
 * @property {Group[]} melds Those that were declared.
 * @property {number} [winning]
 * @property {number[]} flowers
 * @property {string[]} extras
 *
 * @typedef {object} Reading One way to divide a hand into groups.
 * @property {Tiles} hand
 * @property {Circumstances} circumstances
 * @property {Group[]} groups
 * @property {Group} [completed] Where the winning tile went.
 * @property {boolean} [isOnlyTile]
 * @property {PatternDocument[]} [shapes] The special shapes that this is a reading of.
 */

import { SEATS } from "../seats.js";
import { tilesOf } from "./groups.js";
import { anyOf, partOf, patternOf } from "./patterns.js";

/**
 * The tiles of each group that earns the item. There are none if the reading does not meet its pattern.
 * @param {PatternDocument} document
 * @param {Reading} reading
 * @returns {number[][]}
 */
export function groupsMeeting(document, reading) {
  const { hand, groups, completed, circumstances } = reading;
  const tilesIn = (/** @type {Group[]} */ some) => some.map(({ tiles }) => tiles);
  if (document.shape) return reading.shapes?.includes(document) ? tilesIn(groups) : [];
  if (!factsHold(document, reading)) return [];
  const pattern = patternOf(document, circumstances);
  const live = ofTiles(pattern, hand) & ofGroups(pattern, reading);
  if (!live) return [];
  const fitOf = (/** @type {Part} */ part, /** @type {Group} */ group) => pattern.ofGroup(part, group);
  const found = [
    document.groups && tilesIn(groupsFor(pattern.parts, groups, live, fitOf)),
    document.flowers && flowersFor(document.flowers, hand.flowers, circumstances),
  ].filter((some) => some !== undefined);
  if (found.some((some) => !some.length)) return [];
  if (document.shows === "winning_tile") return hand.winning === undefined ? [] : [[hand.winning]];
  if (document.shows) return tilesIn(groups);
  return found.at(-1) ?? tilesIn(document.won_in && completed ? [completed] : groups);
}

/**
 * @param {PatternDocument} document
 * @param {Pick<Reading, "hand" | "circumstances" | "isOnlyTile">} reading
 */
export function factsHold({ when }, { hand, circumstances: { seat, wonBy, isOffEast }, isOnlyTile }) {
  if (!when) return true;
  /** @type {Record<string, boolean | undefined>} */
  const facts = {
    concealed: !hand.melds.some(({ isOpen }) => isOpen),
    tsumo: wonBy === "tsumo",
    ron: wonBy === "ron",
    east: seat === "E",
    off_east: isOffEast,
    only_tile: Boolean(isOnlyTile),
    no_copy: !heldIn(hand).some((tile) => tile === hand.winning),
  };
  return when.every((fact) => facts[fact] ?? hand.extras.includes(fact));
}

/**
 * The concealed tiles and those in melds, without the winning tile.
 * @param {Tiles} hand
 */
export function heldIn({ concealed, melds }) {
  return concealed.concat(...melds.map(({ tiles }) => tiles));
}

/**
 * The bindings that a hand's tiles leave, however they are grouped.
 * @param {Pattern} pattern
 * @param {Tiles} hand
 */
export function ofTiles(pattern, hand) {
  const { only, some = [], waiting, won_on } = pattern.document;
  if (!(only || some.length || waiting || won_on)) return pattern.every;
  const winning = hand.winning === undefined ? [] : [hand.winning];
  const tiles = [...heldIn(hand), ...winning];
  const each = (/** @type {string} */ words, among = tiles) =>
    among.map((tile) => pattern.ofTile(words, tile));
  const waits =
    waiting && pattern.exactTiles(waiting).filter((way) => String(way.tiles) === String(hand.concealed));
  return pattern.allOf([
    ...(only ? each(only) : []),
    ...some.map((words) => anyOf(each(words))),
    ...(won_on ? [anyOf(each(won_on, winning))] : []),
    ...(waits ? [anyOf(waits.map(({ fit }) => fit))] : []),
  ]);
}

/**
 * @param {Pattern} pattern
 * @param {Reading} reading
 */
function ofGroups(pattern, { groups, completed }) {
  const { every_group, without = [], won_in } = pattern.document;
  const hasTile = (/** @type {Group} */ { tiles }) =>
    anyOf(tiles.map((tile) => pattern.ofTile(every_group ?? "", tile)));
  return pattern.allOf([
    ...(every_group ? groups.map(hasTile) : []),
    ...without.flatMap((text) => groups.map((group) => ~pattern.ofGroup(partOf(text), group))),
    ...(won_in ? [completed ? pattern.ofGroup(partOf(won_in), completed) : 0n] : []),
  ]);
}

/**
 * A group for each part, or none. A lone part whose copies have nothing to agree on gets all that fit it.
 * @template {Group} G
 * @param {Part[]} parts
 * @param {G[]} groups
 * @param {bigint} live
 * @param {(part: Part, group: G) => bigint} fitOf
 * @returns {G[]}
 */
export function groupsFor(parts, groups, live, fitOf) {
  const [first] = parts;
  if (parts.length === 1 && (first.copies === 1 || !(first.different || first.letters.length))) {
    const found = groups.filter((group) => fitOf(first, group) & live);
    return found.length >= first.copies ? found : [];
  }
  const slots = parts.flatMap((part) => Array.from({ length: part.copies }, (_, copy) => ({ part, copy })));
  /** @type {(taken: number[], live: bigint) => number[] | undefined} */
  const assign = (taken, live) => {
    if (taken.length === slots.length) return taken;
    const { part, copy } = slots[taken.length];
    const twins = taken.slice(taken.length - copy);
    for (const [index, group] of groups.entries()) {
      const clashes = (/** @type {number} */ at) =>
        at > index || (part.different && groups[at].tiles[0] === group.tiles[0]);
      const still = taken.includes(index) || twins.some(clashes) ? 0n : live & fitOf(part, group);
      const found = still && assign([...taken, index], still);
      if (found) return found;
    }
  };
  return (assign([], live) ?? []).map((index) => groups[index]);
}

/**
 * @param {string[]} lines
 * @param {number[]} held
 * @param {Circumstances} circumstances
 */
export function flowersFor(lines, held, { seat }) {
  const own = SEATS.indexOf(seat) + 1;
  return lines.flatMap((line) => {
    const groups = line
      .replaceAll("own_flower", `${own}f`)
      .replaceAll("own_season", `${own}t`)
      .split(" ")
      .map(tilesOf);
    return groups.flat().every((tile) => held.includes(tile)) ? groups : [];
  });
}
