/**
 * A port of `scoring.engine`, for instant previews and play without Wi-Fi. A test checks that they agree.
 * Tiles are read in `tiles/`, which loads later. The server alone decides what is stored.
 *
 * @import {Deal, Hand, ReadHands, Result, Rules, ScoredHand, Seat, Settings} from "../types.js"
 * @import {Count, WonBy} from "./count.js"
 */

import { countItems, withFishing } from "./count.js";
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
  const count = hand.items
    ? countItems(hand.items, hand.points, wonBy, rules)
    : { points: hand.points ?? 0, fan: hand.fan ?? 0, lines: [], isLimitHand: false };
  const scored = scoreCount(withFishing(count, [hand.fishing], rules), wonBy !== null, rules);
  return hand.limit ? { ...scored, score: rules.limit ?? 0, basis: "declared_limit" } : scored;
}

/**
 * Rounds, doubles, raises to a fixed score, and limits.
 * @param {Count} count
 * @param {boolean} won
 * @param {Settings} settings
 * @returns {ScoredHand}
 */
export function scoreCount(count, won, settings) {
  const points = won && settings.rounding === "winner_points" ? nearestTen(count.points) : count.points;
  const doubled = points * 2 ** count.fan;
  const counted = settings.rounding === "scores" ? nearestTen(doubled) : doubled;
  const raised = Math.max(counted, ...count.lines.map((line) => line.at_least ?? 0));
  const [score, limitedBy] = limited(raised, count, settings, won);
  const fixedBy = won ? "fixed_score" : "fishing";
  const basis = raised > counted && limitedBy === "counted" ? fixedBy : limitedBy;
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
