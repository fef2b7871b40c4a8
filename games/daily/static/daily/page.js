/** What the two puzzles' pages share. */

import { asProblem, get } from "../ui/js/api.js";
import { h } from "../ui/js/dom.js";
import { gettext, ngettext } from "../ui/js/i18n.js";

/**
 * What the server tells a puzzle's page.
 * @typedef {object} PageData
 * @property {string} date Today, in the parlour's time zone.
 * @property {{id: string, name: string} | null} member
 * @property {string} ranking_url
 * @property {string} login_url
 */

/** @param {[label: string, value: string | number][]} entries */
export function figures(entries) {
  return h(
    "dl.figures",
    null,
    entries.map(([label, value]) => h("div", null, h("dt", null, label), h("dd.number", null, value))),
  );
}

/**
 * The member's rank and streak in words, or nothing if they cannot be had.
 * @param {string} puzzle
 * @param {string} date
 */
export async function standingText(puzzle, date) {
  try {
    const { rank, players, streak, struck_days } = await get(`games/${puzzle}/ranking/me/?date=${date}`);
    const place = rank && gettext("Your best ranks %(rank)s of %(players)s.", { rank, players });
    const run =
      streak > 1 && ngettext("Your streak is %(count)s day.", "Your streak is %(count)s days.", streak);
    const strike =
      struck_days.includes(date) &&
      gettext("Staff struck a result of yours from this day, so it is not ranked.");
    return [strike, place, run].filter(Boolean).join(" ");
  } catch (error) {
    asProblem(error);
    return "";
  }
}

/**
 * The letter of a shortcut, by the key's place, so that it works on a Korean layout too.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
  const isTyping = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
  const isOther = event.repeat || event.ctrlKey || event.metaKey || event.altKey;
  return isTyping || isOther || document.querySelector("dialog[open]") ? "" : event.code.replace("Key", "");
}
