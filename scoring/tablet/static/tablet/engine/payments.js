/**
 * Who pays whom, and why.
 *
 * @import {Deal, Payment, Seat, Settings, Share} from "../types.js"
 */

import { sum } from "./count.js";
import { bySeat, others, seatsOf } from "./seats.js";

/**
 * @param {Deal} deal
 * @param {Record<Seat, number>} scores
 * @param {Settings} settings
 */
export function paymentsFor({ winner, discarder, offender, liable }, scores, settings) {
  /** @type {Payment[]} */
  const payments = [];
  const seats = seatsOf(scores);
  if (offender) {
    const share = { seat: offender, base: settings.false_win_penalty, factor: 1 };
    payments.push(...others(offender, seats).map((other) => payment(offender, other, "false_win", [share])));
  }
  if (winner) {
    const solePayer = liable ?? (settings.ron_paid_by === "discarder" ? discarder : undefined);
    payments.push(...payWinner(scores, winner, solePayer, settings));
    if (settings.losers_settle && !liable) payments.push(...settleLosers(scores, winner, settings));
  }
  return payments.filter(({ amount }) => amount > 0);
}

/**
 * @param {Payment[]} payments
 * @param {readonly Seat[]} seats
 */
export function netOf(payments, seats) {
  const net = bySeat(() => 0, seats);
  for (const { from, to, amount } of payments) {
    net[from] -= amount;
    net[to] += amount;
  }
  return net;
}

/**
 * Each loser owes the winner's score. One of them may have to pay for all.
 * @param {Record<Seat, number>} scores
 * @param {Seat} winner
 * @param {Seat | undefined} solePayer
 * @param {Settings} settings
 */
function payWinner(scores, winner, solePayer, settings) {
  const shares = others(winner, seatsOf(scores)).map((seat) => ({
    seat,
    base: scores[winner],
    factor: factor(seat, winner, settings),
  }));
  if (solePayer) return [payment(solePayer, winner, "win", shares)];
  return shares.map((share) => payment(share.seat, winner, "win", [share]));
}

/**
 * In each pair of losers the lower score pays the higher the difference.
 * @param {Record<Seat, number>} scores
 * @param {Seat} winner
 * @param {Settings} settings
 */
function settleLosers(scores, winner, settings) {
  const losers = others(winner, seatsOf(scores));
  const pairs = losers.flatMap((first, index) => losers.slice(index + 1).map((second) => [first, second]));
  return pairs.map((pair) => {
    const [low, high] = pair.sort((a, b) => scores[a] - scores[b]);
    const share = { seat: low, base: scores[high] - scores[low], factor: factor(low, high, settings) };
    return payment(low, high, "settlement", [share]);
  });
}

/**
 * East pays and is paid double.
 * @param {Seat} payer
 * @param {Seat} payee
 * @param {Settings} settings
 */
function factor(payer, payee, settings) {
  return settings.east_doubles && (payer === "E" || payee === "E") ? 2 : 1;
}

/**
 * @param {Seat} from
 * @param {Seat} to
 * @param {string} reason
 * @param {Share[]} shares
 * @returns {Payment}
 */
function payment(from, to, reason, shares) {
  return { from, to, amount: sum(shares.map((share) => share.base * share.factor)), reason, shares };
}
