/** Tells a page that was left open past the parlour's midnight that the day has changed. */

import { byId } from "../ui/js/dom.js";

const CHECK_EVERY_MS = 1000;

/**
 * Like `setTimeout`, but it also counts the time for which a phone was asleep.
 * @param {number} waitMs
 * @param {() => void} action
 */
export function afterWaiting(waitMs, action) {
  const dueAt = Date.now() + waitMs;
  const timer = setInterval(() => {
    if (Date.now() < dueAt) return;
    clearInterval(timer);
    action();
  }, CHECK_EVERY_MS);
}

const notice = byId("new-day");

export function showNewDay() {
  notice.hidden = false;
}

if (notice.dataset.inMs) afterWaiting(Number(notice.dataset.inMs), showNewDay);
