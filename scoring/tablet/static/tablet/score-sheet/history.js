/**
 * Every change to a match: who, when, why, before and after.
 *
 * @import {Deal, Match, Progress, Result, Seating} from "../types.js"
 * @import {Names} from "../words.js"
 *
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} kind
 * @property {string} at
 * @property {string} by
 * @property {string} reason
 * @property {string | null} deal
 * @property {any} entered
 * @property {Deal | null} before
 * @property {Result["hands"] | null} hands As they were scored at the time.
 * @property {Result["hands"] | null} hands_before
 * @property {number[]} change In starting order.
 * @property {(Progress & Omit<Seating, "positions">) | null} turn Its deal's round and seats at the time.
 * @property {string[]} seat_labels At the time.
 */

import { asProblem, getAll } from "../../ui/js/api.js";
import { h } from "../../ui/js/dom.js";
import { moment } from "../../ui/js/format.js";
import { gettext, ngettext, pgettext } from "../../ui/js/i18n.js";
import { redraw } from "../app.js";
import { scoreDeal } from "../engine/score.js";
import { change } from "../parts.js";
import { dealWords, dotted, fullDealName, namesAt, outcomeWords, playerName, roundName } from "../words.js";

const RETRY_MS = 3000;

/** @type {{question: string, matchId: string, entries: Entry[]}} */
let known = { question: "", matchId: "", entries: [] };

/**
 * Returns the match's entries that are known so far, and fetches the rest.
 * @param {import("../sync/outbox.js").Outbox} outbox
 */
export function entriesOf({ saved: { id, version }, isAway }) {
  const question = `${id} ${version}`;
  if (known.question !== question && !isAway) {
    const asked = { question, matchId: id, entries: known.matchId === id ? known.entries : [] };
    const askAgain = () => [Object.assign(asked, { question: "" }), redraw()];
    known = asked;
    getAll(`matches/${id}/history/`)
      .then(
        (entries) => Object.assign(asked, { entries }),
        (error) => asProblem(error).retryable && setTimeout(askAgain, RETRY_MS),
      )
      .then(redraw);
  }
  return known.matchId === id ? known.entries : [];
}

/**
 * @param {Match} match
 * @param {Entry[]} entries
 */
export function historyList(match, entries) {
  return h(
    "ol.history.plain-list",
    null,
    entries.map((entry) => historyItem(match, entry)),
  );
}

/**
 * @param {Match} match
 * @param {Entry} entry
 */
function historyItem(match, entry) {
  const { turn } = entry;
  const dealLine = (/** @type {Deal} */ deal, /** @type {Entry["hands"]} */ hands) => {
    if (!turn) return "";
    const names = namesAt(match, turn);
    return hands ? dealWords(deal, { hands }, names) : enteredWords(match, deal, names);
  };
  const moved = entry.seat_labels.flatMap((label, position) =>
    entry.change[position] ? h("span", null, `${label} `, change(entry.change[position])) : [],
  );
  return h(
    "li",
    null,
    h("b", null, dotted(entryWords(match, entry), turn && fullDealName(turn))),
    h("span.muted", null, dotted(moment(entry.at), entry.by)),
    entry.reason && h("q", null, entry.reason),
    entry.before &&
      h("span", null, gettext("Before: %(deal)s", { deal: dealLine(entry.before, entry.hands_before) })),
    entry.entered.outcome &&
      h("span", null, gettext("After: %(deal)s", { deal: dealLine(entry.entered, entry.hands) })),
    entry.entered.rotate_later &&
      h("span", null, gettext("Later deals were paid under the dealers that follow.")),
    moved.length > 0 && h("span.row", null, moved),
  );
}

/**
 * @param {Match} match
 * @param {Deal} entered
 * @param {Names} names
 */
export function enteredWords(match, entered, names) {
  const hasTiles = Object.values(entered.hands ?? {}).some((hand) => hand.tiles);
  if (hasTiles) return dotted(outcomeWords(entered, names), gettext("entered as tiles"));
  return dealWords(entered, scoreDeal(entered, match.rules), names);
}

/**
 * @param {Match} match
 * @param {Entry} entry
 */
function entryWords(match, { kind, entered }) {
  const name = (/** @type {string} */ id) => playerName(match, id);
  /** @type {Record<string, () => string>} */
  const words = {
    deal: () => pgettext("history", "Deal entered"),
    undo: () => pgettext("history", "Deal undone"),
    correct: () => pgettext("history", "Deal corrected"),
    strike: () => pgettext("history", "Deal struck out"),
    insert: () => pgettext("history", "Deal inserted"),
    dealer: () =>
      gettext("Dealer set: %(name)s, %(round)s", {
        name: name(entered.dealer),
        round: roundName(entered.round_wind),
      }),
    swap: () => gettext("Seats swapped: %(names)s", { names: entered.players.map(name).join(" ↔ ") }),
    substitute: () =>
      gettext("%(joining)s sat in for %(leaving)s", {
        joining: name(entered.joining),
        leaving: name(entered.leaving),
      }),
    credit: () => gettext("Result given to %(name)s", { name: name(entered.player) }),
    move: () => pgettext("history", "Moved to another table"),
    finish: () => (entered.totals ? gettext("Final totals typed") : gettext("Finished early")),
    resume: () => pgettext("history", "Resumed"),
    void: () => pgettext("history", "Voided"),
    extend: () => ngettext("%(count)s more minute", "%(count)s more minutes", entered.minutes),
    clock: () => (entered.ends_at ? gettext("Clock resumed") : gettext("Clock paused")),
  };
  return words[kind]();
}
