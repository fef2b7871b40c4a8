/**
 * A deal is entered for one point in a match, which another device may pass before it is saved.
 *
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Deal, Match, ReadHands, Seating} from "../types.js"
 *
 * @typedef {object} Moment
 * @property {number} version
 * @property {string} place Changes with whatever changes the deal's meaning.
 * @property {Seating} seating
 * @property {string} title
 */

import { seating } from "../engine/match.js";
import { DEALS } from "../sync/writes.js";
import { fullDealName } from "../words.js";
import { nextDealTime } from "./deal-time.js";

/**
 * @param {Match} match
 * @returns {Moment}
 */
export function momentOf(match) {
  const now = seating(match);
  // A draft kept by an older release has no `waiting`, and must still be found to be in its place.
  const place = JSON.stringify([match.deals.at(-1)?.id, { ...now, waiting: undefined }]);
  return { version: match.version, place, seating: now, title: fullDealName(match) };
}

/**
 * If another device has since moved the match on, the deal goes out under an older version.
 * The server refuses it, and the players choose.
 * @param {Outbox} outbox
 * @param {Moment} moment
 * @param {Deal} deal
 * @param {ReadHands} [read]
 */
export function saveDeal(outbox, moment, deal, read) {
  const now = momentOf(outbox.match);
  outbox.add({
    route: DEALS,
    version: now.place === moment.place ? now.version : Math.min(moment.version, now.version - 1),
    body: { ...deal, played_at: nextDealTime(outbox.match) },
    positions: moment.seating.positions,
    read,
  });
}
