/** @import {Seat} from "../types.js" */

/** @type {readonly Seat[]} In the order of play. East deals. */
export const SEATS = ["E", "S", "W", "N"];

/**
 * The other three, starting with the next to play.
 * @param {Seat} seat
 */
export function others(seat) {
  return [1, 2, 3].map((step) => SEATS[(SEATS.indexOf(seat) + step) % 4]);
}

/**
 * @template T
 * @param {(seat: Seat, index: number) => T} valueFor
 */
export function bySeat(valueFor) {
  const entries = SEATS.map((seat, index) => [seat, valueFor(seat, index)]);
  return /** @type {Record<Seat, T>} */ (Object.fromEntries(entries));
}

/**
 * The seat that holds a value.
 * @template T
 * @param {Record<Seat, T>} values
 * @param {T} value
 */
export function seatOf(values, value) {
  return SEATS[SEATS.findIndex((seat) => values[seat] === value)];
}
