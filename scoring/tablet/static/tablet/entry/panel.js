/**
 * The entry panel. Payments and their reasons follow every tap, before anything is saved.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Deal, ReadHands, Result, Rules, Seat} from "../types.js"
 * @import {Names} from "../words.js"
 * @import {Draft} from "./draft.js"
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
 * @property {((net?: Result["net"]) => unknown) | false} [ontype] Leaves for typed payments, with the nets so far.
 * @property {{label: string, run: () => unknown}} cancel
 * @property {{label: string, run: (deal: Deal, read: ReadHands) => unknown}} [save]
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { change, choice, paymentList } from "../parts.js";
import { isBlank, isEntered, MOST, othersIn } from "./draft.js";
import { discardFooter, panelDialog } from "./frame.js";
import { handPad, scoresOf } from "./hand-pad.js";
import { breakdown, handRows } from "./hands.js";
import { headline, howWon, outcomePad } from "./outcome.js";
import { typeKey } from "./type-pad.js";

/**
 * Shows the panel over the whole screen, turned to face one edge of it.
 * @param {Entry} entry
 * @param {number} [edge]
 */
export function entryDialog(entry, edge) {
  const { draft, title, cancel } = entry;
  const onescape = () => {
    const isOneLevelDown = ["outcome", "rare", "discard"].includes(draft.showing ?? "");
    const stays = isOneLevelDown || !isBlank(draft);
    if (stays) draft.showing = isOneLevelDown ? undefined : "discard";
    else cancel.run();
    return stays;
  };
  return panelDialog({ key: "entry", label: title, edge, onescape }, entryPanel(entry));
}

/** @param {Entry} entry */
export function entryPanel(entry) {
  const { draft, rules, names, counting = [], ontype } = entry;
  const { deal, reading, result } = scoresOf(entry);
  const obstacle = entry.obstacle || obstacleTo(entry, deal, result, reading);
  const isWin = draft.event === "win";
  const isOutcomeOpen = !isWin || draft.showing === "outcome";
  const toggleOutcome = () => Object.assign(draft, { showing: isOutcomeOpen ? undefined : "outcome" });
  const typeInstead = ontype && (() => ontype(obstacle ? undefined : result.net));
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
    h("div.pad", null, isOutcomeOpen ? outcomePad(draft, names, typeInstead) : handPad(entry)),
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
 * @param {Seat[]} seats
 * @param {Names} names
 */
function stillCounting(seats, names) {
  return gettext("Still counting: %(names)s.", { names: seats.map((seat) => names[seat]).join(", ") });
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
  if (draft.showing === "discard") return discardFooter(draft, cancel.run);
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
