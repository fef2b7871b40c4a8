/**
 * The id of this visit to the page. A visit lasts through a reload, Back and a language switch, and goes on
 * when a form's page is opened again after the form was sent and no answer came.
 */

import { uuid } from "./uuid.js";

const CARRIED = "parlour:carried-visit";

const [{ type }] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
/** @type {{visit: string, path: string, untilAnswered: boolean} | null} */
const carried = JSON.parse(sessionStorage.getItem(CARRIED) ?? "null");
const isAnswer =
  type !== "back_forward" && document.referrer.split("?")[0] === location.origin + carried?.path;
const resumed = carried?.path === location.pathname && !(carried.untilAnswered && isAnswer) ? carried : null;
if (isAnswer || resumed) sessionStorage.removeItem(CARRIED);

/** @type {string} */
export const visit = (type === "navigate" ? resumed : history.state)?.visit ?? uuid();
export const isUnanswered = type === "navigate" && Boolean(resumed?.untilAnswered);

/** @param {{untilAnswered: boolean}} options Otherwise the visit goes on at the next opening of this page. */
export function carryVisit({ untilAnswered }) {
  sessionStorage.setItem(CARRIED, JSON.stringify({ visit, path: location.pathname, untilAnswered }));
}
