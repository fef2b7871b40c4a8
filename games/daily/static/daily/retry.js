/** Helpers for requests over unreliable Wi-Fi. */

import { asProblem } from "../ui/js/api.js";

/** @import { Problem } from "../ui/js/api.js" */

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 5000;

/**
 * Repeats a request, which must be safe to repeat, until the server accepts or refuses it.
 * @template T
 * @param {() => Promise<T>} send
 * @param {(problem: Problem) => void} [onProblem] Told of each failure that will be tried again.
 * @returns {Promise<T>}
 * @throws {Problem}
 */
export async function withRetries(send, onProblem) {
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
    try {
      return await send();
    } catch (error) {
      const problem = asProblem(error);
      if (!problem.retryable) throw problem;
      onProblem?.(problem);
      await new Promise((resume) => setTimeout(resume, waitMs));
    }
  }
}

/**
 * Wraps a function so that it never runs twice at once. Calls made meanwhile cause one more run.
 * @param {() => Promise<unknown>} read
 */
export function oneAtATime(read) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await read();
      }
    } finally {
      isRunning = false;
    }
  };
}
