/**
 * A request with `?since=` is answered without the rules, and with only the deals that have changed.
 *
 * @import {Match} from "../types.js"
 */

/**
 * The whole match that such an answer stands for.
 * @param {Match} base The match at the version that was sent.
 * @param {Match & {delta?: {removed: string[], indexes: number[]}}} answer
 * @returns {Match}
 */
export function wholeMatch(base, { delta, ...answer }) {
  if (!delta) return answer;
  const deals = base.deals.filter(({ id }) => !delta.removed.includes(id));
  for (const [nth, index] of delta.indexes.entries()) deals.splice(index, 0, answer.deals[nth]);
  return { ...answer, rules: base.rules, deals };
}
