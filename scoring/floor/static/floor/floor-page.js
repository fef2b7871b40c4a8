/**
 * Every table live, and a night's results.
 *
 * @import {Kind} from "./intervention.js"
 * @import {Floor, FloorTable, Leader, Summary} from "./types.js"
 */

import { dotted } from "../tablet/words.js";
import { getAll } from "../ui/js/api.js";
import { button, ignoreDoubleTaps } from "../ui/js/controls.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { signed } from "../ui/js/format.js";
import { gettext, language, ngettext } from "../ui/js/i18n.js";
import { cardHead, progressOf, ranking, resultOf, totalsOf } from "./cards.js";
import { Intervention, wordsFor } from "./intervention.js";
import { Room } from "./room.js";
import { WalkIns } from "./walk-ins.js";

/** A tablet that shows its table is heard from at least every 45 seconds. */
const TABLET_SILENT_MS = 120_000;

/** @type {{isStaff: boolean, runsMatches: boolean}} */
const viewer = pageData("viewer");
const room = new Room(loadNight, draw);
const walkIns = new WalkIns({ mayEdit: viewer.runsMatches, draw, look: () => room.look(), ago });
const relative = new Intl.RelativeTimeFormat(language);

/** Empty for tonight, so that the page moves on with the club's day. */
let chosenDate = "";
/** @type {{date: string, results: Summary[], leaders: Leader[]}} */
let night = { date: "", results: [], leaders: [] };
/** @type {Intervention | null} */
let intervention = null;

ignoreDoubleTaps();
room.watch();

async function loadNight() {
  const date = chosenDate;
  const query = date && `?date=${date}`;
  const [results, leaders] = await Promise.all([
    getAll(`floor/results/${query}`),
    getAll(`floor/leaders/${query}`),
    walkIns.load(),
  ]);
  night = { date, results, leaders };
}

function draw() {
  const { floor } = room;
  render(
    byId("floor"),
    connectionNotice(),
    floor && [tables(floor), walkIns.view(floor.tables), results(floor)],
    intervention?.view(),
  );
}

function connectionNotice() {
  if (room.isCurrent) return null;
  const message =
    room.connection === "refused"
      ? gettext("You have been signed out. Reload the page to sign in again.")
      : gettext("Reconnecting. These figures may be out of date.");
  return h("p.notice.warning", { role: "status" }, message);
}

/** @param {Floor} floor */
function tables({ tables }) {
  const count = (/** @type {string} */ state) => tables.filter((table) => table.state === state).length;
  const summary = dotted(
    gettext("%(count)s playing", { count: count("playing") }),
    count("stalled") > 0 && gettext("%(count)s stalled", { count: count("stalled") }),
    gettext("%(count)s free", { count: count("free") }),
  );
  if (!tables.length) {
    return h("p.empty", null, gettext("There are no tables yet. Staff can add them on the staff pages."));
  }
  return h(
    "section.floor-tables",
    null,
    h("h2.floor-summary", null, summary),
    h("div.grid", null, tables.map(tableCard)),
  );
}

/** @param {FloorTable} table */
function tableCard(table) {
  const { id, name, state, match, changed_at } = table;
  const stateName = { free: gettext("Free"), playing: gettext("Playing"), stalled: gettext("Stalled") }[
    state
  ];
  return h(
    "article.card.floor-table",
    { key: id, class: state, "aria-label": name },
    cardHead(
      h("a", { href: `/tables/${id}/` }, name),
      h("span.badge", { class: state === "stalled" && "gold" }, stateName),
    ),
    match
      ? [progressOf(match, room.nowMs), totalsOf(match)]
      : h("p.vacant.muted", null, gettext("No match in play")),
    h(
      "footer",
      null,
      changed_at && h("p.muted", null, gettext("Last entry %(when)s", { when: ago(changed_at) })),
      viewer.isStaff && tabletLine(table),
      match && viewer.runsMatches && actions(match),
    ),
  );
}

/** @param {FloorTable} table */
function tabletLine({ tablet_seen_at, match }) {
  if (!tablet_seen_at) return h("p.muted", null, gettext("No tablet paired"));
  if (room.nowMs - Date.parse(tablet_seen_at) < TABLET_SILENT_MS) {
    return h("p.gain", null, gettext("Tablet connected"));
  }
  const words = gettext("Tablet last heard from %(when)s", { when: ago(tablet_seen_at) });
  return h("p", { class: match ? "loss" : "muted" }, words);
}

/** @param {Summary} match */
function actions(match) {
  /** @type {Kind[]} */
  const kinds = match.ends_at ? ["extend", "finish", "void"] : ["finish", "void"];
  const close = () => {
    intervention = null;
    draw();
  };
  const open = (/** @type {Kind} */ kind) => {
    intervention = new Intervention(kind, match, { draw, close });
    draw();
  };
  return h(
    "div.row",
    null,
    kinds.map((kind) => button(wordsFor(kind).action, () => open(kind), { key: kind })),
  );
}

/** @param {Floor} floor */
function results({ date: tonight }) {
  const onchange = (/** @type {any} */ { target }) => {
    if (!target.validity.valid) return;
    chosenDate = target.value === tonight ? "" : target.value;
    room.look();
  };
  const leaders = night.leaders.map(({ rank, player, matches, net }) => ({
    rank,
    name: player.label,
    figure: signed(net),
    note: ngettext("%(count)s match", "%(count)s matches", matches),
  }));
  // Set once: each second's redraw would otherwise undo a date half typed.
  const mounted = (/** @type {HTMLInputElement} */ field) =>
    Object.assign(field, { value: chosenDate || tonight });
  const dateField = { key: tonight, type: "date", min: "1970-01-01", max: tonight, onchange, mounted };
  return h(
    "section.night",
    null,
    h(
      "div.page-head",
      null,
      h("h2", null, night.date ? gettext("That night's results") : gettext("Tonight's results")),
      h("input", { ...dateField, "aria-label": gettext("Club night") }),
    ),
    night.results.length
      ? h(
          "div.night-results",
          null,
          h("div.card", null, cardHead(gettext("Won or lost in all"), null), ranking(leaders)),
          h(
            "div.grid",
            null,
            night.results.map((match) =>
              h("a.card", { key: match.id, href: `/matches/${match.id}/` }, resultOf(match)),
            ),
          ),
        )
      : h(
          "p.empty",
          null,
          gettext("No finished matches. Each appears here as it ends; pick a date to see an earlier night."),
        ),
  );
}

/** @param {string} iso */
function ago(iso) {
  const minutes = Math.floor((room.nowMs - Date.parse(iso)) / 60_000);
  if (minutes < 1) return gettext("just now");
  if (minutes < 120) return relative.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? relative.format(-hours, "hour") : relative.format(-Math.floor(hours / 24), "day");
}
