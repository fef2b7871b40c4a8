/** A ranked result is kept in the browser until the server has answered it. */

import { persistently } from "../daily/retry.js";
import { asProblem, post } from "../ui/js/api.js";
import { load, save } from "../ui/js/storage.js";

/** @import { Problem } from "../ui/js/api.js" */
/** @import { Move } from "./engine/game.js" */

/** @typedef {{id: string, member: string, moves: object[]}} Letter */

const KEY = "shisen.outbox";
const MAX_KEPT = 50;
const SIGNED_OUT = [401, 403];

/** @returns {Letter[]} */
function letters() {
  const kept = load(KEY);
  return Array.isArray(kept) ? kept.filter((letter) => typeof letter?.id === "string") : [];
}

/** @param {string} id */
const lettersBut = (id) => letters().filter((letter) => letter.id !== id);

/** @type {(attempt: {id: string, member: string}, moves: Move[]) => Letter} */
export function keepResult({ id, member }, moves) {
  const entered = moves.map(({ atMs, pair }) => ({ at_ms: atMs, ...(pair ? { pair } : { hint: true }) }));
  const letter = { id, member, moves: entered };
  save(KEY, [...lettersBut(id), letter].slice(-MAX_KEPT));
  return letter;
}

/** @param {string | undefined} member */
export const keptResults = (member) => letters().filter((letter) => member && letter.member === member);

/**
 * @param {Letter} letter
 * @param {() => void} [onTrouble]
 * @returns {Promise<Problem | null>} The server's refusal, if it refuses.
 */
export async function sendResult({ id, moves }, onTrouble) {
  const send = () => post(`games/shisen/tries/${encodeURIComponent(id)}/result/`, { moves });
  const refusal = await persistently(send, onTrouble).then(() => null, asProblem);
  if (!refusal || !SIGNED_OUT.includes(refusal.status)) save(KEY, lettersBut(id));
  return refusal;
}
