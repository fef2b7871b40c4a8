/**
 * A port of `scoring.engine`, for instant previews and play without Wi-Fi. A test checks that they agree.
 * It reads no tiles, and the server alone decides what is stored.
 *
 * @import {Deal, Hand, ReadHands, Result, Rules, ScoredHand, Seat, Settings} from "../types.js"
 * @import {Count, WonBy} from "./count.js"
 */

import { countItems } from "./count.js";
import { netOf, paymentsFor } from "./payments.js";
import { bySeat, SEATS } from "./seats.js";

/**
 * @param {Deal} deal
 * @param {Rules} rules
 * @param {ReadHands} [read]
 * @param {readonly Seat[]} [seats] Those in play.
 * @returns {Result}
 */
export function scoreDeal(deal, rules, read = {}, seats = SEATS) {
  const hands = bySeat((seat) => {
    const wonBy = seat !== deal.winner ? null : deal.outcome === "tsumo" ? "tsumo" : "ron";
    return read[seat] ?? scoreHand(deal.hands?.[seat] ?? {}, wonBy, rules);
  }, seats);
  if (deal.net) return { hands, payments: [], net: bySeat((seat) => deal.net?.[seat] ?? 0, seats) };
  const payments = paymentsFor(
    deal,
    bySeat((seat) => hands[seat].score, seats),
    rules,
  );
  return { hands, payments, net: netOf(payments, seats) };
}

/**
 * @param {Hand} hand
 * @param {WonBy} wonBy
 * @param {Rules} rules
 * @returns {ScoredHand}
 */
function scoreHand(hand, wonBy, rules) {
  const won = wonBy !== null;
  const count = hand.items
    ? countItems(hand.items, hand.points, wonBy, rules)
    : { points: hand.points ?? 0, fan: hand.fan ?? 0, lines: [], isLimitHand: false };
  const points = won && rules.rounding === "winner_points" ? nearestTen(count.points) : count.points;
  const doubled = points * 2 ** count.fan;
  const [score, basis] = hand.limit
    ? [rules.limit ?? 0, /** @type {const} */ ("declared_limit")]
    : limited(rules.rounding === "scores" ? nearestTen(doubled) : doubled, count, rules, won);
  return {
    points: count.points,
    fan: count.fan,
    rounded_points: points,
    doubled,
    score,
    basis,
    items: count.lines,
  };
}

/**
 * @param {number} score
 * @param {Count} count
 * @param {Settings} settings
 * @param {boolean} won
 * @returns {[number, ScoredHand["basis"]]}
 */
function limited(score, count, { limit, limit_fan, half_limit_fan, limit_hands_pay_limit }, won) {
  if (limit === null) return [score, "counted"];
  if (won) {
    const half = Math.floor(limit / 2);
    if (limit_fan !== null && count.fan >= limit_fan) return [limit, "limit_fan"];
    if (limit_hands_pay_limit && count.isLimitHand) return [limit, "limit_hand"];
    if (half_limit_fan !== null && count.fan >= half_limit_fan && score < half) return [half, "half_limit"];
  }
  return score > limit ? [limit, "capped"] : [score, "counted"];
}

/** @param {number} value */
function nearestTen(value) {
  return Math.floor((value + 5) / 10) * 10;
}
