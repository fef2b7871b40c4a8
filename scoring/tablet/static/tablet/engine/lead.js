/**
 * What a player must score to take the lead. The losers' own hands are taken as worth nothing.
 *
 * @import {Seat, Settings} from "../types.js"
 */

import { netOf, paymentsFor } from "./payments.js";
import { bySeat, others } from "./seats.js";

/**
 * The least score that leaves the winner alone in first place; null if even the limit would not.
 * @param {Record<Seat, number>} totals
 * @param {Seat} winner
 * @param {Seat | undefined} discarder None for a tsumo.
 * @param {Settings} settings
 */
export function scoreToLead(totals, winner, discarder, settings) {
  const scores = bySeat((seat) => Number(seat === winner));
  const perPoint = netOf(
    paymentsFor({ outcome: discarder ? "ron" : "tsumo", winner, discarder }, scores, settings),
  );
  const toPass = (/** @type {Seat} */ rival) =>
    Math.floor((totals[rival] - totals[winner]) / (perPoint[winner] - perPoint[rival])) + 1;
  const least = Math.max(1, ...others(winner).map(toPass));
  const limit = settings.limit ?? Number.POSITIVE_INFINITY;
  if (least > limit) return null;
  return Math.min(limit, settings.rounding === "none" ? least : Math.ceil(least / 10) * 10);
}
