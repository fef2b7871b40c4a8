/** One player's energy bar. Energy is kept in ten-thousandths of a point, so it is always an integer. */

export const POINT = 10_000;
export const FULL = 1000 * POINT;
export const MISS_COST = 40 * POINT;
export const HINT_COST = 100 * POINT;
export const COMBO_WINDOW_MS = 3000;
const DRAIN_PER_MS = 55;
const PAIR_GAIN = 8 * POINT;
const COMBO_GAIN = 12 * POINT;

/**
 * @typedef {object} Bar
 * @property {number} energy As it stood at `atMs`.
 * @property {number} atMs
 * @property {number} pairs
 * @property {number | null} lastPairMs
 * @property {number} combo How many combos in a row there were, up to the last pair.
 */

/** @type {Bar} */
export const FULL_BAR = { energy: FULL, atMs: 0, pairs: 0, lastPairMs: null, combo: 0 };

/** @type {(bar: Bar) => number} */
export const emptyAtMs = (bar) => bar.atMs + Math.ceil(bar.energy / DRAIN_PER_MS);

/** @type {(bar: Bar, atMs: number) => number} */
export const energyAt = (bar, atMs) => Math.max(0, bar.energy - (atMs - bar.atMs) * DRAIN_PER_MS);

/** @type {(bar: Bar) => number} */
export const lastGain = (bar) => (bar.combo ? COMBO_GAIN : PAIR_GAIN);

/** @type {(bar: Bar, atMs: number) => Bar} */
export function afterPair(bar, atMs) {
  const isCombo = bar.lastPairMs !== null && atMs - bar.lastPairMs <= COMBO_WINDOW_MS;
  const next = { ...bar, atMs, pairs: bar.pairs + 1, lastPairMs: atMs, combo: isCombo ? bar.combo + 1 : 0 };
  return { ...next, energy: Math.min(FULL, energyAt(bar, atMs) + lastGain(next)) };
}

/** @type {(bar: Bar, cost: number, atMs: number) => Bar} */
export const afterPaying = (bar, cost, atMs) => ({
  ...bar,
  atMs,
  energy: Math.max(0, energyAt(bar, atMs) - cost),
});
