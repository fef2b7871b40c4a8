/**
 * Editing who deals, who sits where, the table, the clock and the end.
 *
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Match, Person, Seat, Table} from "../types.js"
 */

import { asProblem, getAll } from "../../ui/js/api.js";
import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { redraw } from "../app.js";
import { SEATS } from "../engine/seats.js";
import { choice, choices, errorNotice, select } from "../parts.js";
import { Roster } from "../start/roster.js";
import { SeatWarnings } from "../start/warnings.js";
import { EXTEND, UNDO } from "../sync/writes.js";
import { viewer } from "../viewer.js";
import { fullDealName, playedDealWords, playerName, roundName } from "../words.js";
import { edit } from "./edit-dialog.js";

/** @param {Outbox} outbox */
export function undoLastDeal(outbox) {
  const last = () => outbox.saved.deals.slice(-1);
  edit(outbox, {
    title: gettext("Undo the last deal"),
    route: UNDO,
    fields: () => last().map((deal) => h("p", null, playedDealWords(outbox.saved, deal))),
    details: () => ({ target: last()[0]?.id }),
  });
}

/** @param {Outbox} outbox */
export function setDealer(outbox) {
  const { match } = outbox;
  const { round_wind, seats } = match.status === "playing" ? match : (match.deals.at(-1) ?? match);
  const terms = { round_wind, dealer: seats.E };
  edit(outbox, {
    title: gettext("Set the dealer and round"),
    route: "dealer/",
    fields: () => dealerFields(match, terms, match.players),
    body: () => terms,
  });
}

/** @param {Outbox} outbox */
export function swapSeats(outbox) {
  const { match } = outbox;
  const terms = {
    first: match.players[0].id,
    second: match.players[1].id,
    since: match.deals[0]?.id ?? null,
  };
  edit(outbox, {
    title: gettext("Two players' seats were swapped"),
    route: "swap/",
    fields: () => [
      choices(gettext("One player"), terms, "first", playerOptions(match.players)),
      choices(gettext("The other"), terms, "second", playerOptions(match.players)),
      sinceField(match, terms),
    ],
    body: () =>
      terms.first === terms.second ? null : { players: [terms.first, terms.second], since: terms.since },
  });
}

/** @param {Outbox} outbox */
export function substitute(outbox) {
  const { match } = outbox;
  const roster = new Roster();
  const warnings = new SeatWarnings(match.table.id);
  /** @type {{leaving: string, since: string | null, takes_result: boolean}} */
  const terms = { leaving: match.players[0].id, since: null, takes_result: false };
  /** @type {Person | null} */
  let joining = null;
  const choose = (/** @type {Person | null} */ person) => {
    joining = person;
    warnings.check([person]);
  };
  edit(outbox, {
    title: gettext("Put in a substitute"),
    route: "substitute/",
    fields: () => [
      choices(gettext("Who leaves"), terms, "leaving", playerOptions(match.players)),
      h(
        "fieldset.field",
        null,
        h("legend.field-label", null, gettext("Who sits in")),
        joining
          ? button(joining.label, () => choose(null), { "aria-pressed": true })
          : roster.view([...match.players, null], choose),
      ),
      warnings.view("playing_elsewhere"),
      sinceField(match, terms),
      resultField(match, terms, joining),
    ],
    body: () => joining && { ...terms, joining: joining.id },
  });
}

/**
 * @param {Match} match
 * @param {{leaving: string, takes_result: boolean}} terms
 * @param {Person | null} joining
 */
function resultField(match, terms, joining) {
  const credited = match.players.find(({ id }) => id === terms.leaving)?.credited ?? "";
  const option = (/** @type {boolean} */ takes_result, /** @type {string} */ label) =>
    choice(label, terms.takes_result === takes_result, () => Object.assign(terms, { takes_result }), {
      disabled: takes_result && !viewer.isStaff,
    });
  return h(
    "fieldset.choices",
    { key: "result" },
    h("legend.field-label", null, gettext("Whose result is it?")),
    h(
      "div.row",
      null,
      option(false, playerName(match, credited)),
      option(true, joining?.label ?? gettext("The substitute")),
    ),
    !viewer.isStaff && h("p.help", null, gettext("Only staff can give it to the substitute, now or later.")),
  );
}

/**
 * Staff give a seat's result to its substitute, or back to its starter.
 * @param {Outbox} outbox
 */
export function creditResult(outbox) {
  const { players, former_players } = outbox.match;
  const substitutes = players.filter(({ id, starter }) => id !== starter);
  const terms = { player: "" };
  edit(outbox, {
    title: gettext("Whose result it is"),
    route: "credit/",
    fields: () =>
      choices(
        gettext("The result counts for"),
        terms,
        "player",
        playerOptions([...former_players, ...substitutes]),
      ),
    body: () => (terms.player ? terms : null),
  });
}

/** @param {Outbox} outbox */
export function moveMatch(outbox) {
  const terms = { table: "" };
  /** @type {import("../../ui/js/dom.js").Child} */
  let notice = null;
  /** @type {Table[]} */
  let free = [];
  getAll("tables/")
    .then((/** @type {Table[]} */ tables) => {
      free = tables.filter(({ current_match, is_retired }) => !current_match && !is_retired);
      notice = !free.length && h("p.notice", null, gettext("No other table is free."));
    })
    .catch((error) => {
      notice = errorNotice(asProblem(error).message);
    })
    .then(redraw);
  edit(outbox, {
    title: gettext("Move to another table"),
    route: "move/",
    fields: () =>
      notice ||
      choices(
        gettext("Free tables"),
        terms,
        "table",
        free.map(({ id, name }) => [id, name]),
      ),
    body: () => (terms.table ? terms : null),
  });
}

/** @param {Outbox} outbox */
export function extendClock(outbox) {
  const terms = { minutes: 10 };
  edit(outbox, {
    title: gettext("Give more time"),
    route: EXTEND,
    fields: () =>
      choices(
        gettext("Minutes"),
        terms,
        "minutes",
        [5, 10, 15, 30].map((n) => [n, `+${n}`]),
      ),
    body: () => terms,
  });
}

/** @param {Outbox} outbox */
export function resumeMatch(outbox) {
  edit(outbox, { title: gettext("Resume the match"), route: "resume/" });
}

/** @param {Outbox} outbox */
export function voidMatch(outbox) {
  edit(outbox, {
    title: gettext("Void the match"),
    route: "void/",
    warning: gettext("The match will count for nothing, in standings or ratings. This cannot be taken back."),
  });
}

/**
 * @param {Match} match
 * @param {{round_wind: Seat, dealer: string}} terms
 * @param {Pick<Person, "id" | "label">[]} players
 */
export function dealerFields(match, terms, players) {
  const rounds = SEATS.slice(0, match.rules.rounds);
  return [
    choices(
      gettext("Round"),
      terms,
      "round_wind",
      rounds.map((wind) => [wind, roundName(wind)]),
    ),
    choices(gettext("Dealer"), terms, "dealer", playerOptions(players)),
  ];
}

/**
 * @param {Match} match
 * @param {{since: string | null}} terms
 */
function sinceField({ deals }, terms) {
  const options = deals.map((deal, index) => [deal.id, `${index + 1}. ${fullDealName(deal)}`]);
  return select(
    gettext("From which deal"),
    terms.since ?? "",
    [...options, ["", gettext("The next deal")]],
    (id) => Object.assign(terms, { since: id || null }),
  );
}

/**
 * @param {Pick<Person, "id" | "label">[]} players
 * @returns {[string, string][]}
 */
function playerOptions(players) {
  return players.map(({ id, label }) => [id, label]);
}
