/**
 * From a hand's items to its points and fan.
 *
 * @import {Counts, Item, Line, Rules} from "../types.js"
 * @typedef {"tsumo" | "ron" | null} WonBy Null for a loser.
 * @typedef {{points: number, fan: number, lines: Line[], isLimitHand: boolean}} Count
 * @typedef {{item: Item, count: number, tiles?: string[]}} Earned
 */

/** @param {Item} item */
export function isOn({ points, fan, score, fishing }) {
  return Boolean(points || fan || score || fishing);
}

/**
 * @param {Counts} claimed
 * @param {number | undefined} points If given, the items add only their fan.
 * @param {WonBy} wonBy
 * @param {Rules} rules
 */
export function countItems(claimed, points, wonBy, rules) {
  /** @type {Counts} */
  const counts = { ...claimed, win: Number(wonBy !== null), self_draw: Number(wonBy === "tsumo") };
  const held = rules.items.filter((item) => isOn(item) && counts[item.key] > 0);
  const count = addUp(held.map((item) => ({ item, count: counts[item.key] })));
  if (points === undefined) return count;
  return { ...count, points, lines: count.lines.map((line) => ({ ...line, points: 0 })) };
}

/**
 * Fan is the best limit hand's, or the other yaku's sum if that is more. The side not used shows 0.
 * @param {Earned[]} earned
 * @returns {Count}
 */
export function addUp(earned) {
  const held = earned.filter(({ item }) => !earned.some((other) => other.item.replaces?.includes(item.key)));
  const fanOf = (/** @type {Earned} */ { item, count }) => item.fan * count;
  const [best] = held.filter(({ item }) => item.kind === "limit_hand").sort((a, b) => fanOf(b) - fanOf(a));
  const ordinary = held.filter(({ item }) => item.kind !== "limit_hand");
  const used = best && fanOf(best) >= sum(ordinary.map(fanOf)) ? [best] : ordinary;
  const lines = held.map((each) => {
    const { item, count, tiles } = each;
    const worth = { points: item.points * count, fan: used.includes(each) ? fanOf(each) : 0 };
    const fixed = item.score > 0 && { at_least: item.score };
    return { key: item.key, name: item.name, count, ...worth, ...fixed, ...(tiles && { tiles }) };
  });
  return {
    points: sum(lines.map((line) => line.points)),
    fan: sum(lines.map((line) => line.fan)),
    lines,
    isLimitHand: best !== undefined,
  };
}

/**
 * Adds a line for the best fishing score among these items, of which a loser was one tile short.
 * @param {Count} count
 * @param {(string | undefined)[]} keys
 * @param {Rules} rules
 * @returns {Count}
 */
export function withFishing(count, keys, rules) {
  const fished = rules.items.filter((item) => item.fishing > 0 && keys.includes(item.key));
  const [best] = fished.sort((a, b) => b.fishing - a.fishing);
  if (!best) return count;
  const line = { key: best.key, name: best.name, count: 1, points: 0, fan: 0, at_least: best.fishing };
  return { ...count, lines: [...count.lines, line] };
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
