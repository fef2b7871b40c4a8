/**
 * What a player must score to take the lead. The losers' own hands are taken as worth nothing.
 *
 * @import {Seat, Settings} from "../types.js"
 */

import { netOf, paymentsFor } from "./payments.js";
import { bySeat, others, seatsOf } from "./seats.js";

/**
 * The least score that leaves the winner alone in first place; null if even the limit would not.
 * @param {Record<Seat, number>} totals
 * @param {Seat} winner
 * @param {Seat | undefined} discarder None for a tsumo.
 * @param {Settings} settings
 * @param {number[]} [waiting] The totals of those who wait, which this deal cannot change.
 */
export function scoreToLead(totals, winner, discarder, settings, waiting = []) {
  const seats = seatsOf(totals);
  const scores = bySeat((seat) => Number(seat === winner), seats);
  const perPoint = netOf(
    paymentsFor({ outcome: discarder ? "ron" : "tsumo", winner, discarder }, scores, settings),
    seats,
  );
  const toPass = (/** @type {number} */ total, /** @type {number} */ rivalsNet) =>
    Math.floor((total - totals[winner]) / (perPoint[winner] - rivalsNet)) + 1;
  const least = Math.max(
    1,
    ...others(winner, seats).map((rival) => toPass(totals[rival], perPoint[rival])),
    ...waiting.map((total) => toPass(total, 0)),
  );
  const limit = settings.limit ?? Number.POSITIVE_INFINITY;
  if (least > limit) return null;
  return Math.min(limit, settings.rounding === "none" ? least : Math.ceil(least / 10) * 10);
}
