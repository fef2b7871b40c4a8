/**
 * When a deal was played, which decides whether the clock makes it the last. A deal entered in place of
 * an undone one keeps that one's time, so that undoing a mistake does not end the match sooner.
 *
 * @import {Match} from "../types.js"
 */

import { gettext } from "../../ui/js/i18n.js";
import { load, save } from "../../ui/js/storage.js";
import { clockView } from "../parts.js";
import { nowMs } from "../sync/clock.js";

const KEY = "deal-times";

/** @type {{matchId: string, times: number[]}} The deals that stand, and then any that were undone. */
let seen = load(KEY) ?? { matchId: "", times: [] };

/**
 * Call this whenever the match is drawn. It then notices an undo made on another device too.
 * @param {Match} match
 */
export function noteDealTimes({ id, deals }) {
  const times = deals.map(({ played_at }) => Date.parse(played_at));
  if (seen.matchId === id && times.every((time, index) => time === seen.times[index])) return;
  seen = { matchId: id, times };
  save(KEY, seen);
}

/** @param {Match} match */
export function nextDealTime({ id, deals }) {
  const undoneMs = seen.matchId === id ? seen.times[deals.length] : undefined;
  return new Date(undoneMs ?? nowMs()).toISOString();
}

/** @param {Match} match */
export function tableClock(match) {
  const isInTime = match.ends_at && Date.parse(nextDealTime(match)) < Date.parse(match.ends_at);
  return clockView(match, isInTime ? gettext("Time is up, but the undone deal ended in time") : undefined);
}
