/**
 * Follows an event stream for as long as the page is in view.
 *
 * It reads with `fetch`, since `EventSource` hides both the heartbeats, without which dead Wi-Fi goes
 * unnoticed, and the status, which tells a revoked screen from a busy server.
 */

/** @typedef {"live" | "away" | "refused"} State */
/** @typedef {{onVersion: (version: number) => void, onState?: (state: State) => void}} Handlers */

const SILENCE_MS = 40_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5_000;
const REFUSALS = [401, 403, 404];

/** A browser stalls at six open streams to a host, so a page has one. */
let stopPrevious = () => {};

/**
 * Calls `onVersion` with the present version at every connection, and then with each new one.
 * @param {string} url
 * @param {Handlers} handlers
 * @returns {() => void} Stops following.
 */
export function follow(url, handlers) {
  stopPrevious();
  const following = new AbortController();
  let session = new AbortController();

  const restart = () => {
    session.abort();
    session = new AbortController();
    if (!document.hidden) keepConnected(url, handlers, session.signal);
  };
  document.addEventListener("visibilitychange", restart, { signal: following.signal });
  window.addEventListener("online", restart, { signal: following.signal });
  restart();

  stopPrevious = () => {
    following.abort();
    session.abort();
  };
  return stopPrevious;
}

/**
 * @param {string} url
 * @param {Handlers} handlers
 * @param {AbortSignal} ended
 */
async function keepConnected(url, { onVersion, onState }, ended) {
  let retryMs = FIRST_RETRY_MS;
  while (!ended.aborted) {
    let live = false;
    const status = await read(url, ended, (version) => {
      if (!live) onState?.("live");
      live = true;
      retryMs = FIRST_RETRY_MS;
      onVersion(version);
    });
    if (ended.aborted) return;
    if (REFUSALS.includes(status)) return onState?.("refused");
    onState?.("away");
    // Spread out, so that a restarted server does not meet the whole room at once.
    await new Promise((resume) => setTimeout(resume, retryMs * (0.5 + Math.random())));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }
}

/**
 * Reads one connection to its end.
 * @param {string} url
 * @param {AbortSignal} ended
 * @param {(version: number) => void} onVersion
 * @returns {Promise<number>} The HTTP status, or 0 if the connection broke.
 */
async function read(url, ended, onVersion) {
  const connection = new AbortController();
  const drop = () => connection.abort();
  ended.addEventListener("abort", drop);
  let silence = setTimeout(drop, SILENCE_MS);
  try {
    const response = await fetch(url, { cache: "no-store", signal: connection.signal });
    if (!response.ok || !response.body) return response.status;
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(drop, SILENCE_MS);
      const lines = (unfinished + decoder.decode(chunk.value)).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter((each) => each.startsWith("data:"))) {
        const { version } = JSON.parse(line.slice("data:".length));
        // Outside this `try`, so that a page's own error is reported and not taken for a lost connection.
        queueMicrotask(() => onVersion(version));
      }
    }
    return response.status;
  } catch {
    return 0;
  } finally {
    clearTimeout(silence);
    ended.removeEventListener("abort", drop);
    drop();
  }
}
