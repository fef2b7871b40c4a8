/**
 * Half-typed amounts that must add up, and the figures that follow from them. It is plain data, so that
 * it survives a reload.
 *
 * @import {Deal, Seat, Settings} from "../types.js"
 *
 * @typedef {object} Row
 * @property {number} sign 1 gains, -1 pays, and 0 takes no part.
 * @property {number | null} amount Null until it is typed.
 *
 * @typedef {object} TypedDraft
 * @property {Row[]} rows By seat for a deal, and in starting order for final totals.
 * @property {number} focus The row that the keys type into.
 * @property {boolean} isFresh Whether the next digit replaces its amount.
 * @property {boolean} [dealerStays] Left out until the players choose.
 * @property {"too_large" | "discard"} [showing]
 *
 * @typedef {{winner?: Seat, discarder?: Seat, net?: Record<Seat, number>}} KnownSoFar
 */

import { sum } from "../engine/count.js";
import { bySeat, SEATS } from "../engine/seats.js";

export const MAX_AMOUNT = 9_999_999;

/**
 * The discarder's amount is left to fill itself in, so that it follows a second winner's.
 * @param {readonly Seat[]} seats
 * @param {KnownSoFar} known
 * @returns {TypedDraft}
 */
export function newPayments(seats, { winner, discarder, net }) {
  const rows = seats.map((seat) => {
    if (seat === discarder) return { sign: -1, amount: null };
    const figure = net?.[seat] ?? 0;
    return { sign: seat === winner ? 1 : Math.sign(figure), amount: Math.abs(figure) || null };
  });
  return { rows, focus: winner ? seats.indexOf(winner) : 0, isFresh: true };
}

/**
 * Stored figures, ready to be corrected.
 * @param {number[]} figures
 * @param {boolean} [dealerStays]
 * @returns {TypedDraft}
 */
export function draftFrom(figures, dealerStays) {
  const rows = figures.map((figure) => ({ sign: Math.sign(figure), amount: Math.abs(figure) }));
  const focus = figures.findIndex((figure) => figure > 0);
  return { rows, focus: Math.max(0, focus), isFresh: true, dealerStays };
}

/**
 * @param {number} playerCount
 * @returns {TypedDraft}
 */
export function newTotals(playerCount) {
  const rows = Array.from({ length: playerCount }, () => ({ sign: 1, amount: null }));
  return { rows, focus: 0, isFresh: true };
}

/**
 * Each seat's gain or loss, or null where that cannot be told yet. While both sides have a blank, each
 * blank repeats the least amount typed on its side. Blanks left on one side share the balance equally.
 * @param {TypedDraft} draft
 */
export function paymentFigures({ rows }) {
  let figures = rows.map(typedFigure);
  const blanks = () => rows.filter((_, index) => figures[index] === null);
  const isOneSided = () => new Set(blanks().map(({ sign }) => sign)).size === 1;
  if (!isOneSided()) figures = figures.map((figure, index) => figure ?? leastTyped(rows, rows[index].sign));
  if (!isOneSided()) return figures;
  const share = -sumOf(figures) / blanks().length;
  const fits = Number.isInteger(share) && Math.sign(share) === blanks()[0].sign;
  return fits ? figures.map((figure) => figure ?? share) : figures;
}

/**
 * Each player's total, or null where it is yet to be typed. The last one is what the others leave.
 * @param {TypedDraft} draft
 * @param {number} expected What the totals add up to.
 */
export function totalFigures({ rows }, expected) {
  const figures = rows.map(typedFigure);
  const isLast = figures.filter((figure) => figure === null).length === 1;
  return isLast ? figures.map((figure) => figure ?? expected - sumOf(figures)) : figures;
}

/**
 * Unless the players say otherwise, a dealer who gains is treated as a dealer who wins.
 * @param {TypedDraft} draft
 * @param {Settings} settings
 * @returns {Deal}
 */
export function typedDeal(draft, settings) {
  const figures = paymentFigures(draft);
  return {
    outcome: "manual",
    net: bySeat((_, index) => figures[index] ?? 0, SEATS.slice(0, figures.length)),
    dealer_stays: draft.dealerStays ?? (draft.rows[0].sign > 0 && settings.dealer_stays_on_win),
  };
}

/**
 * @param {TypedDraft} draft
 * @param {number} index
 */
export function focusOn(draft, index) {
  Object.assign(draft, { focus: index, isFresh: true, showing: undefined });
}

/**
 * Puts a row on one side, or takes it off that side if it is already there.
 * @param {TypedDraft} draft
 * @param {number} index
 * @param {number} sign
 */
export function toggleSide(draft, index, sign) {
  const row = draft.rows[index];
  const isLeaving = row.sign === sign;
  draft.rows[index] = { sign: isLeaving ? 0 : sign, amount: isLeaving ? null : row.amount || null };
  focusOn(draft, index);
}

/** @param {TypedDraft} draft */
export function chargeTheRest(draft) {
  const first = draft.rows.findIndex(({ sign }) => sign === 0);
  draft.rows = draft.rows.map((row) => (row.sign ? row : { sign: -1, amount: null }));
  focusOn(draft, first);
}

/**
 * A row that took no part pays if someone already gains, and otherwise gains.
 * @param {TypedDraft} draft
 * @param {string} digits
 */
export function typeDigits(draft, digits) {
  const row = draft.rows[draft.focus];
  const amount = Number(`${draft.isFresh ? "" : (row.amount ?? "")}${digits}`);
  draft.showing = amount > MAX_AMOUNT ? "too_large" : undefined;
  if (draft.showing) return;
  row.sign ||= draft.rows.some(({ sign }) => sign > 0) ? -1 : 1;
  row.amount = amount;
  draft.isFresh = false;
}

/** @param {TypedDraft} draft */
export function eraseDigit(draft) {
  const row = draft.rows[draft.focus];
  row.amount = Math.floor((row.amount ?? 0) / 10) || null;
  Object.assign(draft, { isFresh: false, showing: undefined });
}

/** @param {(number | null)[]} figures */
export function sumOf(figures) {
  return sum(figures.map((figure) => figure ?? 0));
}

/** @param {Row} row */
function typedFigure({ sign, amount }) {
  if (sign === 0 || amount === 0) return 0;
  return amount === null ? null : sign * amount;
}

/**
 * @param {Row[]} rows
 * @param {number} side
 */
function leastTyped(rows, side) {
  const amounts = rows.flatMap(({ sign, amount }) => (sign === side && amount ? [amount] : []));
  return amounts.length ? side * Math.min(...amounts) : null;
}
