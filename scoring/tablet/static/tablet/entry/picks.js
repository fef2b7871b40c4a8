/**
 * The picks of the Count pad. A pick is something that a player sees on the table, such as a closed pung of
 * dragons. One tap adds it with all the items that it earns, and a counted hand is a list of picks.
 *
 * A pick is "set:dragon:closed_pung", "pair:seat", "flower:2t", or "item:" or "fishing:" and an item's key.
 *
 * @import {Counts, Item, Seat} from "../types.js"
 * @import {Circumstances} from "../engine/claims.js"
 */

import { canHold, fits } from "../engine/claims.js";
import { isOn } from "../engine/count.js";
import { SEATS } from "../engine/seats.js";

export const SHAPES = ["open_pung", "closed_pung", "open_kong", "closed_kong"];
export const FLOWERS = ["1f", "2f", "3f", "4f", "1t", "2t", "3t", "4t"];

/**
 * The items that follow from the picks. Patterns are too large for a first load, so `derived.js` fills this in.
 * @type {{counts: (picks: string[], circumstances: Circumstances) => Counts, has: (item: Item, circumstances: Circumstances) => boolean}}
 */
export const derived = { counts: () => ({}), has: () => false };

/**
 * The kinds of tile that score differently. A wind that is both the seat's and the round's is one kind.
 * @param {Circumstances} circumstances
 */
export function kindsFor({ seat, roundWind }) {
  return ["minor", "major", "dragon", ...(seat === roundWind ? ["double"] : ["seat", "round"])];
}

/**
 * The yaku that a player has to name: all but those that follow from sets and flowers.
 * @param {Circumstances} circumstances
 */
export function yakuFor(circumstances) {
  // Sets can be left unpicked by a player who knows that the hand is all pungs.
  const isNamed = (/** @type {Item} */ item) => !derived.has(item, circumstances) || item.winner_only;
  return circumstances.rules.items.filter(
    (item) =>
      ["yaku", "limit_hand"].includes(item.kind) && isOn(item) && isNamed(item) && fits(item, circumstances),
  );
}

/**
 * The keys of the items that one pick earns by itself.
 * @param {string} pick
 * @param {Seat} seat
 * @returns {string[]}
 */
export function earnedBy(pick, seat) {
  const [group, name, shape] = pick.split(":");
  if (group === "item") return [name];
  if (group === "fishing") return [];
  if (group === "flower")
    return Number(name[0]) === SEATS.indexOf(seat) + 1 ? ["flower", "own_flower"] : ["flower"];
  const honours = {
    dragon: [`dragon_${group}`],
    seat: [`seat_wind_${group}`],
    round: [`round_wind_${group}`],
    double: [`seat_wind_${group}`, `round_wind_${group}`],
  }[name];
  if (group === "pair") return honours ?? [];
  return [`${shape}_${name === "minor" ? "minor" : "major"}`, ...(honours ?? [])];
}

/**
 * @param {string[]} picks
 * @param {Circumstances} circumstances
 * @returns {Counts}
 */
export function itemsOf(picks, circumstances) {
  /** @type {Counts} */
  const counts = {};
  for (const key of picks.flatMap((pick) => earnedBy(pick, circumstances.seat)))
    counts[key] = (counts[key] ?? 0) + 1;
  for (const [key, count] of Object.entries(derived.counts(picks, circumstances))) {
    counts[key] = Math.max(count, counts[key] ?? 0);
  }
  return counts;
}

/**
 * @param {string[]} picks
 * @param {string} pick
 * @param {Circumstances} circumstances
 */
export function canPick(picks, pick, circumstances) {
  if (pick.startsWith("flower:") && picks.includes(pick)) return false;
  if (pick.startsWith("fishing:")) {
    return circumstances.wonBy === null && !picks.some((other) => other.startsWith("fishing:"));
  }
  return canHold(itemsOf([...picks, pick], circumstances), circumstances);
}

/**
 * A tap adds the pick once more. When the hand has no room for another, it removes every copy.
 * @param {string[]} picks
 * @param {string} pick
 * @param {Circumstances} circumstances
 */
export function tapped(picks, pick, circumstances) {
  return canPick(picks, pick, circumstances) ? [...picks, pick] : picks.filter((other) => other !== pick);
}

/**
 * The picks that still hold, such as after a tsumo has become a ron.
 * @param {string[]} picks
 * @param {Circumstances} circumstances
 */
export function possiblePicks(picks, circumstances) {
  /** @type {string[]} */
  const kept = [];
  for (const pick of picks) if (canPick(kept, pick, circumstances)) kept.push(pick);
  return kept;
}

/**
 * The same tiles in another seat's hand, where other winds count.
 * @param {string[]} picks
 * @param {Seat} from
 * @param {Seat} to
 * @param {Seat} roundWind
 */
export function picksAtSeat(picks, from, to, roundWind) {
  /** @type {Record<string, Seat>} */
  const winds = { seat: from, round: roundWind, double: roundWind };
  const roundKind = to === roundWind ? "double" : "round";
  return picks.flatMap((pick) => {
    const [group, kind, ...shape] = pick.split(":");
    if (group === "item") return /^(own_flower|seat_wind)/.test(kind) ? [] : pick;
    if (!(kind in winds)) return pick;
    const moved = [group, winds[kind] === roundWind ? roundKind : "major", ...shape].join(":");
    return earnedBy(moved, to).length ? moved : [];
  });
}

/**
 * Finds picks that earn exactly a stored hand's items: whole sets where they fit, or else single items.
 * @param {Counts} items
 * @param {Circumstances} circumstances
 */
export function picksOf(items, circumstances) {
  const kinds = kindsFor(circumstances).reverse();
  const candidates = [
    ...kinds.flatMap((kind) => SHAPES.map((shape) => `set:${kind}:${shape}`)),
    ...kinds.slice(0, -2).map((kind) => `pair:${kind}`),
    ...(items.bouquet ? FLOWERS : ["1f", "1t", "2t", "2f", "3f", "3t", "4t", "4f"]).map(
      (code) => `flower:${code}`,
    ),
    ...Object.keys(items).map((key) => `item:${key}`),
  ];
  /** @type {string[]} */
  const picks = [];
  const mayFollow = (/** @type {string} */ key) =>
    circumstances.rules.items.some(
      (item) =>
        item.key === key &&
        item.max_count === 1 &&
        derived.has(item, circumstances) &&
        !["set", "pair"].includes(item.kind),
    );
  const fitsWithin = (/** @type {string} */ pick) =>
    !(pick.startsWith("flower:") && picks.includes(pick)) &&
    Object.entries(itemsOf([...picks, pick], circumstances)).every(
      ([key, count]) => count <= (items[key] ?? Number(mayFollow(key))),
    );
  const isMissing = (/** @type {string} */ key) => (itemsOf(picks, circumstances)[key] ?? 0) < items[key];
  for (const pick of candidates) {
    while (earnedBy(pick, circumstances.seat).every(isMissing) && fitsWithin(pick)) picks.push(pick);
  }
  return picks;
}
