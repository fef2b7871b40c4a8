/** A ranked result is kept in the browser until the server has answered it. */

import { withRetries } from "../daily/retry.js";
import { asProblem, post } from "../ui/js/api.js";
import { load, save } from "../ui/js/storage.js";

/** @import { Problem } from "../ui/js/api.js" */
/** @import { Move } from "./engine/game.js" */

/** @typedef {{id: string, member: string, moves: object[], keptAt?: number}} KeptResult */

const KEY = "shisen.outbox";
const MAX_KEPT = 50;
const SIGNED_OUT = [401, 403];

/** @returns {KeptResult[]} Those of every member who has played in this browser. */
export function keptResults() {
  const kept = load(KEY);
  return Array.isArray(kept) ? kept.filter((result) => typeof result?.id === "string") : [];
}

/** @param {string} id */
const resultsExcept = (id) => keptResults().filter((result) => result.id !== id);

/** @type {(attempt: {id: string, member: string}, moves: Move[]) => KeptResult} */
export function keepResult({ id, member }, moves) {
  const entered = moves.map(({ atMs, pair }) => ({ at_ms: atMs, ...(pair ? { pair } : { hint: true }) }));
  const result = { id, member, moves: entered, keptAt: Date.now() };
  save(KEY, [...resultsExcept(id), result].slice(-MAX_KEPT));
  return result;
}

/**
 * @param {KeptResult} result
 * @param {() => void} [onProblem]
 * @returns {Promise<Problem | null>} The server's refusal, if it refuses.
 */
export async function sendResult({ id, moves }, onProblem) {
  const send = () => post(`games/shisen/tries/${encodeURIComponent(id)}/result/`, { moves });
  const refusal = await withRetries(send, onProblem).then(() => null, asProblem);
  if (!refusal || !SIGNED_OUT.includes(refusal.status)) save(KEY, resultsExcept(id));
  return refusal;
}
