/**
 * The entry panel. Payments and their reasons follow every tap, before anything is saved.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Deal, ReadHands, Result, Rules, Seat} from "../types.js"
 * @import {Names} from "../words.js"
 * @import {Draft, Mode} from "./draft.js"
 * @import {TileScores} from "./tile-scores.js"
 *
 * @typedef {object} Entry
 * @property {Draft} draft
 * @property {Rules} rules
 * @property {Names} names
 * @property {string} title
 * @property {Child} [clock]
 * @property {Child} [tools] Beside the title.
 * @property {string | false} [warning]
 * @property {Seat[]} [counting] Those whose players are still counting on their phones.
 * @property {string | false} [obstacle] Why nothing can be saved, whatever is entered.
 * @property {{label: string, run: () => unknown}} cancel
 * @property {{label: string, run: (deal: Deal, read: ReadHands) => unknown}} [save]
 */

import { button, refocusWhenGone } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { redraw } from "../app.js";
import { scoreDeal } from "../engine/score.js";
import { seatsOf } from "../engine/seats.js";
import { later } from "../later.js";
import { change, choice, paymentList } from "../parts.js";
import { circumstancesOf, isBlank, isEntered, MOST, othersIn, setMode, toDeal } from "./draft.js";
import { breakdown, handRows } from "./hands.js";
import { headline, howWon, outcomePad } from "./outcome.js";
import { typeKey, typePad } from "./type-pad.js";

const count = later(() => import("./count-pad.js"));
const tiles = later(() => import("./tiles-pad.js"));
const reader = later(() => import("./tile-scores.js"));

/**
 * Shows the panel over the whole screen, turned to face one edge of it.
 * @param {Entry} entry
 * @param {number} [edge] 0 is the bottom, and the others follow counter-clockwise.
 */
export function entryDialog(entry, edge = 0) {
  const opener = document.activeElement;
  const mounted = (/** @type {HTMLDialogElement} */ element) => {
    element.showModal();
    refocusWhenGone(element, opener);
  };
  // Escape and Back close a dialog, and a browser does not always let that be prevented. So it is reopened.
  const onclose = (/** @type {any} */ { target }) => {
    const { draft, cancel } = entry;
    const isOneLevelDown = ["outcome", "rare", "discard"].includes(draft.showing ?? "");
    if (!isOneLevelDown && isBlank(draft)) return cancel.run();
    draft.showing = isOneLevelDown ? undefined : "discard";
    target.showModal();
    redraw();
  };
  return h(
    "dialog.entry-dialog.edge",
    { "aria-label": entry.title, mounted, onclose },
    h(`div.facing.facing-${edge}`, null, entryPanel(entry)),
  );
}

/** @param {Pick<Entry, "draft" | "rules">} entry */
export function scoresOf({ draft, rules }) {
  const deal = toDeal(draft, rules);
  const needsCode = Object.values(deal.hands ?? {}).some(
    (hand) => (hand.tiles && !reader.code) || (hand.items && !count.code),
  );
  /** @type {TileScores} */
  const reading = needsCode
    ? { read: {}, state: "waiting" }
    : (reader.code?.tileScoresOf(deal, draft.roundWind, rules) ?? { read: {}, state: "ready" });
  return { deal, reading, result: scoreDeal(deal, rules, reading.read, seatsOf(draft.hands)) };
}

/** @param {Entry} entry */
export function entryPanel(entry) {
  const { draft, rules, names, counting = [] } = entry;
  const { deal, reading, result } = scoresOf(entry);
  const obstacle = entry.obstacle || obstacleTo(entry, deal, result, reading);
  const isWin = draft.event === "win";
  const isOutcomeOpen = !isWin || draft.showing === "outcome";
  const toggleOutcome = () => Object.assign(draft, { showing: isOutcomeOpen ? undefined : "outcome" });
  const body = h(
    "div.entry-body",
    { tabindex: -1, autofocus: true },
    h(
      "div.entry-head",
      null,
      h(
        "h2",
        null,
        h(
          "button.headline",
          { type: "button", "aria-expanded": isOutcomeOpen, onclick: toggleOutcome },
          h("small.muted", null, h("span", null, entry.title), entry.clock),
          h("span.truncate", null, headline(draft, names)),
        ),
      ),
      isWin &&
        choice(
          draft.liable
            ? gettext("%(name)s is liable", { name: names[draft.liable] })
            : gettext("False win, liability…"),
          isOutcomeOpen,
          toggleOutcome,
          { class: "outcome-toggle" },
        ),
      entry.tools,
    ),
    isWin && [howWon(draft, names), handRows(draft, result.hands, names, { counting })],
    h("div.pad", null, isOutcomeOpen ? outcomePad(draft, names) : handPad(entry)),
    h(
      "div.why",
      { tabindex: 0, role: "group", "aria-label": gettext("The arithmetic") },
      entry.warning && h("p.notice.warning", { role: "alert" }, entry.warning),
      counting.length > 0 && h("p.counting", { role: "status" }, stillCounting(counting, names)),
      !obstacle && paymentList(deal, result, names),
      !obstacle &&
        !counting.length &&
        awaitsLosers(draft, rules) &&
        h("p.help", null, gettext("The others score too: tap a name to enter that hand.")),
    ),
    isWin && breakdown(draft, result.hands[draft.focus]),
  );
  const onkeydown = (/** @type {KeyboardEvent} */ event) => typeKey(draft, event);
  return h(
    "section.entry",
    { tabindex: -1, onkeydown },
    body,
    footer(entry, deal, result, reading, obstacle),
  );
}

/**
 * @param {Pick<Entry, "draft" | "rules"> & {isOneHand?: boolean}} entry
 */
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

/**
 * @param {Seat[]} seats
 * @param {Names} names
 */
function stillCounting(seats, names) {
  return gettext("Still counting: %(names)s.", { names: seats.map((seat) => names[seat]).join(", ") });
}

/** @param {{hasFailed: boolean}} pad */
function padOnItsWay({ hasFailed }) {
  return h("p.empty", { role: "status" }, hasFailed ? loadFailure() : gettext("Loading…"));
}

function loadFailure() {
  return gettext("This could not be loaded. Use Type, or reload the page when the Wi-Fi is back.");
}

/**
 * Whether the losers' hands would count, and nobody has turned to them yet.
 * @param {Draft} draft
 * @param {Rules} rules
 */
function awaitsLosers(draft, rules) {
  const { event, seat, focus, liable, hands } = draft;
  const doCount = event === "win" && rules.losers_settle && !liable;
  return doCount && focus === seat && !othersIn(draft).some((loser) => isEntered(hands[loser]));
}

/**
 * Why the deal cannot be saved yet, if it cannot.
 * @param {Entry} entry
 * @param {Deal} deal
 * @param {Result} result
 * @param {TileScores} reading
 */
function obstacleTo({ draft, rules }, deal, result, reading) {
  if (draft.event !== "win") return null;
  const { tiles, limit } = deal.hands?.[draft.seat] ?? {};
  const { fan } = result.hands[draft.seat];
  if (draft.by === null) return gettext("Self-draw, or who dealt in?");
  if (reading.detail) return reading.detail;
  if (reading.state === "waiting" && (reader.hasFailed || count.hasFailed)) return loadFailure();
  if (tiles && !tiles.winning) return gettext("Tap in the winner's whole hand, and say which tile won.");
  if (!tiles && !limit && fan < rules.min_fan) {
    return gettext("A win needs at least %(least)s fan here.", { least: rules.min_fan });
  }
  return null;
}

/**
 * @param {Entry} entry
 * @param {Deal} deal
 * @param {Result} result
 * @param {TileScores} reading
 * @param {string | null} obstacle
 */
function footer({ draft, names, counting = [], cancel, save }, deal, result, reading, obstacle) {
  if (draft.showing === "discard") return discardFooter(draft, cancel);
  const scoresNothing = deal.winner !== undefined && result.hands[deal.winner].score === 0;
  const isAsking = scoresNothing && draft.showing === "zero";
  const isEarly = counting.length > 0 && draft.showing === "early";
  const message =
    (draft.showing === "too_large" &&
      gettext("Too large: the most is %(most)s.", { most: MOST[draft.field] })) ||
    obstacle ||
    (isEarly && stillCounting(counting, names)) ||
    (isAsking && gettext("%(name)s scores 0. Is that right?", { name: names[draft.seat] }));
  const nets = [draft.seat, ...othersIn(draft)].map((seat) =>
    h("span.net", null, h("span.truncate", null, names[seat]), change(result.net[seat])),
  );
  const onsave = () => {
    if (counting.length && !isEarly && !isAsking) draft.showing = "early";
    else if (scoresNothing && !isAsking) draft.showing = "zero";
    else save?.run(deal, reading.read);
  };
  return h(
    "div.entry-foot",
    null,
    h("div.nets", { role: "status" }, message ? h("p.prompt", null, message) : nets),
    button(cancel.label, cancel.run, { class: "large" }),
    save &&
      button(isAsking ? gettext("Yes, it is 0") : isEarly ? gettext("Save anyway") : save.label, onsave, {
        class: "primary large",
        "data-once": true,
        disabled: Boolean(obstacle) || reading.state !== "ready",
      }),
  );
}

/**
 * @param {{showing?: string}} draft
 * @param {Pick<Entry["cancel"], "run">} cancel
 */
export function discardFooter(draft, cancel) {
  return h(
    "div.entry-foot",
    { key: "discard" },
    h("div.nets", { role: "alert" }, h("p.prompt", null, gettext("Discard what you entered?"))),
    button(gettext("Discard"), cancel.run, { class: "danger large" }),
    button(gettext("Keep entering"), () => Object.assign(draft, { showing: undefined }), {
      class: "primary large",
    }),
  );
}
