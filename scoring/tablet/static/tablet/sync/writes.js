/**
 * A write to a match that waits to be sent, and what the match will be once it is.
 *
 * @import {Deal, Match, ReadHands, Seat, Seating} from "../types.js"
 *
 * @typedef {object} Write
 * @property {string} id
 * @property {number} version The version that its author saw.
 * @property {string} route Under the match, such as "deals/".
 * @property {Record<string, any>} body
 * @property {Seating["positions"]} [positions] Who had which wind, so that each hand is kept by player.
 * @property {ReadHands} [read] For a deal: its tile hands, as they were scored when it was entered.
 * @property {string} [target] For an undo or a correction: its deal.
 * @property {string} [words] For an edit: what it does, to show if it is refused.
 */

import { afterDeal, afterUndo, finished, finishedOn, seating } from "../engine/match.js";
import { seatOf, seatsOf } from "../engine/seats.js";

export const DEALS = "deals/";
export const UNDO = "undo/";
export const FINISH = "finish/";
export const EXTEND = "extend/";

/**
 * @param {Write} write
 * @returns {Deal}
 */
export function dealOf(write) {
  const { played_at, ...deal } = write.body;
  return /** @type {Deal} */ (deal);
}

/**
 * The match after as many of the writes as follow from it, one version after another.
 * @param {Match} saved
 * @param {Write[]} writes
 */
export function project(saved, writes) {
  let match = saved;
  for (const write of writes) {
    if (write.version !== match.version) break;
    match = { ...applied(match, write), version: match.version + 1 };
  }
  return match;
}

/**
 * The same writes, made to follow a match that another device has moved on. Deals stay with their
 * players under the new winds, and an undo takes back the deal that was meant, or nothing.
 * @param {Match} saved
 * @param {Write[]} writes
 * @param {() => string} newId
 */
export function rebase(saved, writes, newId) {
  const undone = writes.map((write) => write.target);
  /** @type {Write[]} */
  const rebased = [];
  for (const write of writes) {
    const match = project(saved, rebased);
    const next = { ...write, id: newId(), version: match.version };
    const target = match.deals.find(({ id }) => id === write.target);
    if (write.route === DEALS) {
      if (undone.includes(write.id)) continue;
      // A deal that cannot follow stays stale, so that the players are asked about it.
      const stale = { ...next, version: match.version - 1 };
      rebased.push(hasOtherPlayers(write, match) ? stale : reseated(next, seating(match).positions));
    } else if (write.route !== UNDO) {
      rebased.push(target && write.positions ? reseated(next, target.positions) : next);
    } else if (target && target === match.deals.at(-1)) {
      rebased.push(next);
    } else if (target) {
      rebased.push({ ...next, route: `deals/${write.target}/strike/` });
    }
  }
  return rebased;
}

/**
 * Whether a waiting player has come in since this deal was played, so that it cannot be the next one.
 * @param {Write} write
 * @param {Match} match
 */
export function hasOtherPlayers({ route, positions }, match) {
  const seated = Object.values(seating(match).positions);
  return route === DEALS && Object.values(positions ?? {}).some((position) => !seated.includes(position));
}

/**
 * Applies a write in the browser. Only deals, undo and finishing can be, so edits wait for the server.
 * @param {Match} match
 * @param {Write} write
 */
function applied(match, write) {
  const { id, route, read, body } = write;
  if (route === DEALS) return afterDeal(match, { id, deal: dealOf(write), read, playedAt: body.played_at });
  if (route === UNDO) return afterUndo(match);
  if (route !== FINISH) return match;
  return body.totals ? finishedOn(match, body.totals) : finished(match, "players");
}

/**
 * The same players' hands under other winds.
 * @template {Pick<Write, "body" | "positions" | "read">} T
 * @param {T} write
 * @param {Seating["positions"]} positions
 * @returns {T}
 */
export function reseated(write, positions) {
  const moved = (/** @type {Seat} */ seat) => seatOf(positions, (write.positions ?? positions)[seat]) ?? seat;
  const rekeyed = (/** @type {Partial<Record<Seat, any>>} */ values) =>
    Object.fromEntries(seatsOf(values).map((seat) => [moved(seat), values[seat]]));
  const body = { ...write.body };
  for (const role of ["winner", "discarder", "offender", "liable"]) body[role] &&= moved(body[role]);
  body.hands &&= rekeyed(body.hands);
  body.net &&= rekeyed(body.net);
  return { ...write, body, positions, read: rekeyed(write.read ?? {}) };
}
