/** The server's time, so that a match's clock reads the same on every screen, however theirs are set. */

import { load, save } from "../../ui/js/storage.js";

/** @type {number} */
let aheadMs = load("clock") ?? 0;

/** @param {string} serverTime From an answer that has just arrived. */
export function setClock(serverTime) {
  aheadMs = Date.parse(serverTime) - Date.now();
  save("clock", aheadMs);
}

export function nowMs() {
  return Date.now() + aheadMs;
}

/**
 * Null for a match without a clock.
 * @param {import("../types.js").Match} match
 */
export function remainingMs({ ends_at, status }) {
  return ends_at && status === "playing" ? Math.max(0, Date.parse(ends_at) - nowMs()) : null;
}

/**
 * A match that began with a clock has none while staff pause the room's.
 * @param {Pick<import("../types.js").Match, "minutes" | "ends_at" | "status">} match
 */
export function isPaused({ minutes, ends_at, status }) {
  return minutes !== null && !ends_at && status === "playing";
}
