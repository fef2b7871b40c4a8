/**
 * Divides a hand into groups in every way that it can be read, in the server's order, which breaks ties.
 *
 * @import {Circumstances} from "../claims.js"
 * @import {Group} from "./groups.js"
 * @import {Reading, Tiles} from "./matching.js"
 * @import {PatternDocument} from "./patterns.js"
 */

import { alike, COPIES, chowFrom, copiesOf, KINDS, less, sorted } from "./groups.js";
import { heldIn } from "./matching.js";
import { mayHaveShape, specialSplit } from "./special-shapes.js";

/**
 * Three or four alike are a closed pung, and two a pair. Chows are worth nothing.
 * @param {Tiles} hand
 * @param {Circumstances} circumstances
 * @returns {Reading}
 */
export function losersReading(hand, circumstances) {
  const { concealed, melds } = hand;
  const split = [...new Set(concealed)].map((tile) => alike(tile, Math.min(3, copiesOf(concealed, tile))));
  return { hand, circumstances, groups: [...melds, ...split] };
}

/**
 * A reading for each way to split the hand, and each group that could take the winning tile.
 * @param {Tiles & {winning: number}} hand
 * @param {Circumstances} circumstances
 * @param {PatternDocument[]} shapes
 * @returns {Reading[]}
 */
export function winnersReadings(hand, circumstances, shapes) {
  const { winning } = hand;
  const candidates = shapes.filter((shape) => mayHaveShape(shape, hand, circumstances));
  const ordinaryOn = (/** @type {number} */ tile) => splitsOf(sorted([...hand.concealed, tile]));
  const specialOn = (/** @type {number} */ tile) =>
    candidates.flatMap((shape) => {
      const split = specialSplit(shape, { ...hand, winning: tile }, circumstances);
      return split ? [{ shape, split }] : [];
    });
  const [ordinary, special] = [ordinaryOn(winning), specialOn(winning)];
  if (!ordinary.length && !special.length) return [];
  const held = heldIn(hand);
  const others = KINDS.filter((tile) => tile !== winning && copiesOf(held, tile) < COPIES);
  const isOnlyTile =
    !others.some((tile) => ordinaryOn(tile).length) && !others.some((tile) => specialOn(tile).length);
  const placesIn = (/** @type {Group[]} */ split) => split.filter(({ tiles }) => tiles.includes(winning));
  const isOpened = (/** @type {Group} */ place) => place.form === "pung" && circumstances.wonBy === "ron";

  /** A ron opens the pung that it completes, unless the tile can go into another group instead. */
  const readingOf = (/** @type {Group[]} */ split, /** @type {Group} */ place) => {
    const completed = isOpened(place) && placesIn(split).length === 1 ? { ...place, isOpen: true } : place;
    const groups = [...hand.melds, ...split.map((group) => (group === place ? completed : group))];
    return { hand, circumstances, groups, completed, isOnlyTile };
  };
  const meldsOf = (/** @type {Group[]} */ split) =>
    String(split.filter(({ form }) => form === "chow" || form === "pung").map(({ tiles }) => tiles));
  return [
    ...ordinary.flatMap((split) =>
      placesIn(split)
        .filter((place, _, places) => !isOpened(place) || places.length === 1)
        .map((place) => readingOf(split, place)),
    ),
    ...special.map(({ split }) => ({
      ...readingOf(split, placesIn(split)[0]),
      completed: undefined,
      shapes: special.filter((other) => meldsOf(other.split) === meldsOf(split)).map(({ shape }) => shape),
    })),
  ];
}

/**
 * Every way in which these tiles are melds and a pair.
 * @param {number[]} tiles
 */
function splitsOf(tiles) {
  const suits = [0, 1, 2, 3].map((suit) => tiles.filter((tile) => Math.floor(tile / 9) === suit));
  if (suits.filter((suit) => suit.length % 3).length !== 1) return [];
  const waysOf = (/** @type {number[]} */ suit) => {
    const kinds = [...new Set(suit)];
    const melds = [...kinds.map((tile) => alike(tile, 3)), ...kinds.flatMap(chowFrom)];
    if (suit.length % 3 === 0) return asMelds(suit, melds);
    return kinds.flatMap((tile) =>
      asMelds(less(suit, [tile, tile]), melds).map((way) => [...way, alike(tile, 2)]),
    );
  };
  return suits
    .map(waysOf)
    .reduce((splits, ways) => splits.flatMap((split) => ways.map((way) => [...split, ...way])));
}

/**
 * @param {number[] | null} tiles
 * @param {Group[]} melds Those that may still be used, each any number of times.
 * @returns {Group[][]}
 */
function asMelds(tiles, melds) {
  if (!tiles?.length) return tiles ? [[]] : [];
  return melds.flatMap((meld, index) =>
    asMelds(less(tiles, meld.tiles), melds.slice(index)).map((rest) => [{ ...meld }, ...rest]),
  );
}
