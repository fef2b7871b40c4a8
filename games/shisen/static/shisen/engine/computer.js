/** The computer opponent. It sees the board and nothing else, and needs time to look and to tap. */

import { likePairs } from "./board.js";
import { bestLine, joins, lengthOf } from "./lines.js";

/** @import { Generator } from "../../daily/shuffle.js" */
/** @import { Board, Pair } from "./lines.js" */

/** `lookMs` is the usual time to spot two neighbours, `tapMs` the time between the two taps. */
export const STRENGTHS = {
  easy: { lookMs: 5200, tapMs: 1000, missRate: 0.12 },
  normal: { lookMs: 3000, tapMs: 700, missRate: 0.05 },
  hard: { lookMs: 1500, tapMs: 450, missRate: 0.01 },
};

/** @typedef {keyof typeof STRENGTHS} Strength */
/** @typedef {{pair: Pair, lookMs: number, tapMs: number}} Plan */

/**
 * The pair that the computer would spot first: long and bent lines take longer to see.
 * @param {Board} board Not cleared.
 * @param {Strength} strength
 * @param {Generator} generator
 * @returns {Plan}
 */
export function plan(board, strength, generator) {
  const { lookMs, tapMs, missRate } = STRENGTHS[strength];
  const pairs = generator.shuffled([...likePairs(board)]);
  const blocked = generator.fraction() < missRate && pairs.find((pair) => !joins(board, pair));
  if (blocked) return { pair: blocked, lookMs, tapMs };
  const plans = pairs
    .filter((pair) => joins(board, pair))
    .map((pair) => {
      const line = bestLine(board, pair) ?? pair;
      const effort = 1 + 0.15 * (line.length - 2) + 0.03 * lengthOf(line);
      return { pair, lookMs: Math.round(lookMs * effort * (0.5 + 1.5 * generator.fraction())), tapMs };
    });
  return plans.reduce((best, other) => (other.lookMs < best.lookMs ? other : best));
}
