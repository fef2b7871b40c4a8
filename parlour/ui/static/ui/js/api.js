/** The API, as a page calls it: by cookie, with Django's CSRF token, in the page's language. */

import { gettext, language } from "./i18n.js";

export const API_ROOT = "/api/v1/";
const TIMEOUT_MS = 10_000;

/** A refusal by the server, or with `status` 0 no answer at all. `message` is fit to show. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {Record<string, any>} body
   */
  constructor(status, body) {
    super(wordsFor(status, body.detail));
    this.status = status;
    /** @type {string} */
    this.code = body.code ?? "unreachable";
    /** @type {Record<string, string[]>} */
    this.errors = body.errors ?? {};
    this.body = body;
  }

  /** Whether the same request may succeed later. */
  get retryable() {
    return this.code === "unreachable" || this.status === 429 || this.status >= 500;
  }
}

/**
 * @param {number} status
 * @param {string | undefined} detail
 */
function wordsFor(status, detail) {
  // The page was let in when it opened, so the server's "sign in first" would only puzzle.
  if (status === 401) return gettext("You are signed out. Reload the page to sign in again.");
  return detail ?? gettext("The server cannot be reached. Check the Wi-Fi and try again.");
}

/**
 * For a `catch` block: anything but a Problem is a bug, and is thrown on.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** @param {string} path Under the API's root, or a whole address such as a list's `next`. */
export function get(path) {
  return request("GET", path);
}

/**
 * Null if the answer would be the same as when `seen` was last passed here.
 * @param {string} path
 * @param {{etag?: string}} seen Holds the last answer's ETag.
 */
export function getIfChanged(path, seen) {
  return request("GET", path, undefined, { seen });
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {{keepalive?: boolean}} [options] With `keepalive`, the request outlives the page.
 */
export function post(path, body = {}, options = {}) {
  return request("POST", path, body, options);
}

/**
 * Every row of a list, page after page.
 * @param {string} path
 * @returns {Promise<any[]>}
 */
export async function getAll(path) {
  const { results, next } = await get(path);
  return next ? [...results, ...(await getAll(next))] : results;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {{keepalive?: boolean, seen?: {etag?: string}}} [options]
 * @returns {Promise<any>}
 * @throws {Problem}
 */
export async function request(method, path, body, { keepalive, seen } = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let response;
  let answer;
  try {
    response = await fetch(new URL(path, location.origin + API_ROOT), {
      keepalive,
      method,
      headers: {
        Accept: "application/json",
        "Accept-Language": language,
        ...(body && { "Content-Type": "application/json" }),
        ...(seen?.etag && { "If-None-Match": seen.etag }),
        "X-CSRFToken": csrfToken(),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: timeout.signal,
    });
    if (response.status === 304) return null;
    answer = response.status === 204 ? null : await response.json();
  } catch {
    // A router's sign-in page or a proxy's error is no answer either.
    throw new Problem(0, {});
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Problem(response.status, answer);
  if (seen) seen.etag = response.headers.get("ETag") ?? undefined;
  return answer;
}

/** Read afresh each time: signing in on another tab changes it. */
function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}
