/**
 * From a hand's items to its points and fan.
 *
 * @import {Counts, Item, Line, Rules} from "../types.js"
 * @typedef {"tsumo" | "ron" | null} WonBy Null for a loser.
 * @typedef {{points: number, fan: number, lines: Line[], isLimitHand: boolean}} Count
 */

/** @param {Item} item */
export function isOn(item) {
  return item.points > 0 || item.fan > 0;
}

/**
 * Fan is the best limit hand's, or the other yaku's sum if that is more. The side not used shows 0.
 * @param {Counts} claimed
 * @param {number | undefined} points If given, the items add only their fan.
 * @param {WonBy} wonBy
 * @param {Rules} rules
 * @returns {Count}
 */
export function countItems(claimed, points, wonBy, rules) {
  /** @type {Counts} */
  const counts = { ...claimed, win: Number(wonBy !== null), self_draw: Number(wonBy === "tsumo") };
  const held = rules.items.filter((item) => isOn(item) && counts[item.key] > 0);
  const fanOf = (/** @type {Item} */ item) => item.fan * counts[item.key];
  const [best] = held.filter((item) => item.kind === "limit_hand").sort((a, b) => fanOf(b) - fanOf(a));
  const ordinary = held.filter((item) => item.kind !== "limit_hand");
  const used = best && fanOf(best) >= sum(ordinary.map(fanOf)) ? [best] : ordinary;
  const lines = held.map((item) => ({
    key: item.key,
    name: item.name,
    count: counts[item.key],
    points: points === undefined ? item.points * counts[item.key] : 0,
    fan: used.includes(item) ? fanOf(item) : 0,
  }));
  return {
    points: points ?? sum(lines.map((line) => line.points)),
    fan: sum(lines.map((line) => line.fan)),
    lines,
    isLimitHand: best !== undefined,
  };
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
