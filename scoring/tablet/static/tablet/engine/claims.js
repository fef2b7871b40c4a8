/**
 * Whether one hand can hold the items claimed for it. Count offers nothing that fails here, so the server
 * will not refuse a deal that was counted without it.
 *
 * @import {Counts, Item, Rules, Seat} from "../types.js"
 * @import {WonBy} from "./count.js"
 * @typedef {{seat: Seat, roundWind: Seat, wonBy: WonBy, isOffEast: boolean, rules: Rules}} Circumstances
 */

import { sum } from "./count.js";

const MAX_SETS = 4;
const DRAGON_KINDS = 3;
const LOSERS_TILES = 13;

/**
 * @param {Counts} counts
 * @param {Circumstances} circumstances
 */
export function canHold(counts, circumstances) {
  const { seat, roundWind, wonBy, rules } = circumstances;
  const claimed = rules.items.filter((item) => counts[item.key] > 0);
  const countOf = (/** @type {string} */ group) =>
    sum(claimed.filter((item) => item.counts_as === group).map((item) => counts[item.key]));
  const winds = (/** @type {string} */ group) =>
    seat === roundWind ? Math.min(countOf(group), 1) : countOf(group);
  // One set of honours is claimed as two items: one for its points, and one for its fan.
  const sets =
    countOf("minor_set") + Math.max(countOf("major_set"), countOf("dragon_set") + winds("wind_set"));
  const pairs = countOf("dragon_pair") + winds("wind_pair");
  const pairsFit = wonBy ? pairs <= 1 || sets + countOf("melds") === 0 : 3 * sets + 2 * pairs <= LOSERS_TILES;
  return (
    claimed.every((item) => fits(item, circumstances) && counts[item.key] <= item.max_count) &&
    claimed.every((item) => !item.excludes.some((key) => counts[key] > 0)) &&
    sets <= MAX_SETS &&
    countOf("dragon_set") + countOf("dragon_pair") <= DRAGON_KINDS &&
    pairsFit
  );
}

/**
 * Whether the seat and the outcome allow an item at all.
 * @param {Item} item
 * @param {Circumstances} circumstances
 */
export function fits(item, circumstances) {
  return (
    item.kind !== "automatic" &&
    (circumstances.wonBy !== null || !item.winner_only) &&
    !unmetNeed(item, circumstances)
  );
}

/**
 * What rules the item out, if anything does.
 * @param {Item} item
 * @param {Circumstances} circumstances
 */
export function unmetNeed({ needs }, { seat, wonBy, isOffEast }) {
  if (needs.includes(seat === "E" ? "not_east" : "east")) return "seat";
  if (needs.some((need) => (need === "tsumo" || need === "ron") && need !== wonBy)) return "outcome";
  return needs.includes("off_east") && !isOffEast ? "discarder" : null;
}
