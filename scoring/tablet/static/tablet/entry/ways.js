/**
 * Each player's way of entering a hand, as this device last saw it.
 *
 * @import {Seat} from "../types.js"
 * @import {Draft, Mode} from "./draft.js"
 */

import { load, save } from "../../ui/js/storage.js";
import { seatsOf } from "../engine/seats.js";
import { isEntered } from "./draft.js";

const KEY = "ways";
const MOST_PLAYERS = 200;

/**
 * @param {Draft} draft
 * @param {Partial<Record<Seat, string>>} players Their ids.
 */
export function recallWays(draft, players) {
  /** @type {Map<string, Mode>} */
  const ways = new Map(load(KEY));
  for (const seat of seatsOf(draft.hands)) {
    const mode = ways.get(players[seat] ?? "");
    if (mode) Object.assign(draft.hands[seat], { mode, isUsualMode: true });
  }
  return draft;
}

/**
 * @param {Draft} draft
 * @param {Partial<Record<Seat, string>>} players
 */
export function rememberWays(draft, players) {
  const ways = new Map(load(KEY));
  for (const seat of seatsOf(draft.hands).filter((each) => players[each] && isEntered(draft.hands[each]))) {
    // Deleted first, so that those who played longest ago are the ones forgotten.
    ways.delete(players[seat]);
    ways.set(players[seat], draft.hands[seat].mode);
  }
  save(KEY, [...ways].slice(-MOST_PLAYERS));
}
