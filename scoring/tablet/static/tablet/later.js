/** Code that no first screen needs. It is fetched right after the page, to be there before the Wi-Fi drops. */

import { redraw } from "./app.js";

const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else window.addEventListener("load", resolve);
});
/** @type {Promise<boolean>[]} */
const arrivals = [];

/**
 * The page is drawn again when the code has come, or has failed to.
 * @template T
 * @param {() => Promise<T>} fetchCode
 */
export function later(fetchCode) {
  /** @type {{code: T | null, hasFailed: boolean}} */
  const held = { code: null, hasFailed: false };
  const settle = (/** @type {T | null} */ code) => {
    Object.assign(held, { code, hasFailed: code === null });
    redraw();
    return code !== null;
  };
  arrivals.push(pageLoaded.then(fetchCode).then(settle, () => settle(null)));
  return held;
}

/** Whether all of it came, once that is known. */
export async function hasAllCode() {
  // Code that has just come may ask for more.
  for (const arrival of arrivals) if (!(await arrival)) return false;
  return true;
}
