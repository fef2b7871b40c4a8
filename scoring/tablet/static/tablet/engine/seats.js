/** @import {Seat} from "../types.js" */

/** @type {readonly Seat[]} In the order of play. East deals. */
export const SEATS = ["E", "S", "W", "N"];

/**
 * The seats that have a value. Given a deal's names, hands or net, these are the seats in play.
 * @param {Partial<Record<Seat, unknown>>} values
 */
export function seatsOf(values) {
  return SEATS.filter((seat) => seat in values);
}

/**
 * The other seats, starting with the next to play.
 * @param {Seat} seat
 * @param {readonly Seat[]} [seats] Those in play.
 */
export function others(seat, seats = SEATS) {
  const index = seats.indexOf(seat);
  return [...seats.slice(index + 1), ...seats.slice(0, index)];
}

/**
 * @template T
 * @param {(seat: Seat, index: number) => T} valueFor
 * @param {readonly Seat[]} [seats] Those in play.
 */
export function bySeat(valueFor, seats = SEATS) {
  const entries = seats.map((seat, index) => [seat, valueFor(seat, index)]);
  return /** @type {Record<Seat, T>} */ (Object.fromEntries(entries));
}

/**
 * The seat that holds a value. A player who waits has none.
 * @template T
 * @param {Record<Seat, T>} values
 * @param {T} value
 */
export function seatOf(values, value) {
  return SEATS.find((seat) => values[seat] === value);
}

/**
 * Everyone's id from the dealer on, ending with those who wait. An older release's copy has no `waiting`.
 * @param {{seats: Record<Seat, string>, waiting?: string[]}} seating
 */
export function lineOf({ seats, waiting = [] }) {
  return [...seatsOf(seats).map((seat) => seats[seat]), ...waiting];
}
