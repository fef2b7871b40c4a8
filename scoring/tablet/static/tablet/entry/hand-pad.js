/**
 * The three ways of entering a hand, and what the hands then score. Count and Tiles load after the page.
 *
 * @import {Rules} from "../types.js"
 * @import {Draft, Mode} from "./draft.js"
 * @import {TileScores} from "./tile-scores.js"
 */

import { h } from "../../ui/js/dom.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { scoreDeal } from "../engine/score.js";
import { seatsOf } from "../engine/seats.js";
import { later } from "../later.js";
import { circumstancesOf, setMode, toDeal } from "./draft.js";
import { typePad } from "./type-pad.js";

const count = later(() => import("./count-pad.js"));
const tiles = later(() => import("./tiles-pad.js"));
const reader = later(() => import("./tile-scores.js"));

/** @param {{draft: Draft, rules: Rules}} entry */
export function scoresOf({ draft, rules }) {
  const deal = toDeal(draft, rules);
  const needsCode = Object.values(deal.hands ?? {}).some(
    (hand) => (hand.tiles && !reader.code) || (hand.items && !count.code),
  );
  /** @type {TileScores} */
  const reading = needsCode
    ? { read: {}, state: "waiting", ...((reader.hasFailed || count.hasFailed) && { detail: loadFailure() }) }
    : (reader.code?.tileScoresOf(deal, draft.roundWind, rules) ?? { read: {}, state: "ready" });
  return { deal, reading, result: scoreDeal(deal, rules, reading.read, seatsOf(draft.hands)) };
}

/** @param {{draft: Draft, rules: Rules, isOneHand?: boolean}} entry */
export function handPad({ draft, rules, isOneHand }) {
  const { mode } = draft.hands[draft.focus];
  const circumstances = circumstancesOf(draft, draft.focus, rules);
  const tab = (/** @type {Mode} */ key, /** @type {string} */ label) =>
    h("button", { type: "button", "aria-pressed": mode === key, onclick: () => setMode(draft, key) }, label);
  return [
    h(
      "div.tabs",
      { role: "group", "aria-label": gettext("How to enter this hand") },
      tab("type", pgettext("entry mode", "Type")),
      tab("count", pgettext("entry mode", "Count")),
      tab("tiles", pgettext("entry mode", "Tiles")),
    ),
    mode === "type" && typePad(draft, rules, !isOneHand),
    mode === "count" && (count.code?.countPad(draft, circumstances) ?? padOnItsWay(count)),
    mode === "tiles" && (tiles.code?.tilesPad(draft, circumstances) ?? padOnItsWay(tiles)),
  ];
}

/** @param {{hasFailed: boolean}} pad */
function padOnItsWay({ hasFailed }) {
  return h("p.empty", { role: "status" }, hasFailed ? loadFailure() : gettext("Loading…"));
}

function loadFailure() {
  return gettext("This could not be loaded. Use Type, or reload the page when the Wi-Fi is back.");
}
