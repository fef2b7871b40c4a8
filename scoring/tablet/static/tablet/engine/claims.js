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
  const claimed = circumstances.rules.items.filter((item) => counts[item.key] > 0);
  const count = (/** @type {string} */ key) => counts[key] ?? 0;
  const honours = (/** @type {string} */ group) => {
    const winds = count(`seat_wind_${group}`) + count(`round_wind_${group}`);
    return (
      count(`dragon_${group}`) + (circumstances.seat === circumstances.roundWind ? Math.min(winds, 1) : winds)
    );
  };
  const sets = countSets(counts, "minor") + Math.max(countSets(counts, "major"), honours("set"));
  const pairs = honours("pair");
  const pairsFit = circumstances.wonBy
    ? pairs <= 1 || !claimed.some((item) => item.excludes.includes("seven_pairs"))
    : 3 * sets + 2 * pairs <= LOSERS_TILES;
  return (
    claimed.every((item) => fits(item, circumstances) && count(item.key) <= item.max_count) &&
    claimed.every((item) => !item.excludes.some(count)) &&
    sets <= MAX_SETS &&
    count("dragon_set") + count("dragon_pair") <= DRAGON_KINDS &&
    pairsFit
  );
}

/**
 * Whether the seat and the outcome allow an item at all.
 * @param {Item} item
 * @param {Circumstances} circumstances
 */
export function fits(item, { seat, wonBy, isOffEast }) {
  const facts = [seat === "E" ? "east" : "not_east", wonBy, isOffEast && "off_east"];
  return (
    item.kind !== "automatic" &&
    (wonBy !== null || !item.winner_only) &&
    item.needs.every((need) => facts.includes(need))
  );
}

/**
 * @param {Counts} counts
 * @param {string} [only] A word of the sets' keys, such as "closed" or "kong".
 */
export function countSets(counts, only = "") {
  const keys = Object.keys(counts).filter((key) => /^(open|closed)_(pung|kong)_(minor|major)$/.test(key));
  return sum(keys.filter((key) => key.includes(only)).map((key) => counts[key]));
}
