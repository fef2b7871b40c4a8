/**
 * The wall display. It needs no touch: it turns its own slides and finds the server again by itself.
 *
 * @import {Child} from "../ui/js/dom.js"
 * @import {Slide} from "./rotation.js"
 * @import {Board, Summary} from "./types.js"
 */

import { keepAwake } from "../tablet/table/device.js";
import { asProblem, get } from "../ui/js/api.js";
import { byId, h, render } from "../ui/js/dom.js";
import { duration } from "../ui/js/format.js";
import { gettext } from "../ui/js/i18n.js";
import { tiles } from "../ui/js/tiles.js";
import { cardHead, progressOf, ranking, resultOf, timeOfDay, totalsOf } from "./cards.js";
import { Room } from "./room.js";
import { CARDS_A_SLIDE, slidesFor } from "./rotation.js";

const SLIDE_MS = 12_000;
const ROWS_A_COLUMN = 5;

const wall = byId("wall");
const room = new Room(loadTonight, draw);
/** @type {Summary[]} */
let results = [];
/** @type {Board[]} */
let boards = [];
/** @type {{name: string, round_name: string, ends_at: string | null, paused_seconds: number | null}[]} */
let clocks = [];
let turn = 0;

const stayAwake = keepAwake();
room.watch();
loadBoards();
setInterval(() => {
  turn = (turn + 1) % (slides().length || 1);
  draw();
  if (room.connection === "live") loadBoards();
  stayAwake();
}, SLIDE_MS);

async function loadTonight() {
  const asked = [`floor/results/?page_size=${CARDS_A_SLIDE}`, "nights/clocks/"];
  [{ results }, { results: clocks }] = await Promise.all(asked.map((path) => get(path)));
}

async function loadBoards() {
  try {
    boards = (await get("floor/boards/")).results;
  } catch (error) {
    asProblem(error); // The last ones stay up, and the next turn asks again.
  }
}

function slides() {
  return slidesFor(room.floor?.tables ?? [], results, boards);
}

function draw() {
  if (room.connection === "refused") {
    const link = h("a", { href: wall.dataset.pairCode }, gettext("Type a pairing code"));
    render(
      wall,
      message(gettext("This display is no longer paired"), [gettext("Staff can pair it again."), " ", link]),
    );
    return;
  }
  const all = slides();
  const shown = all[turn] ?? all[0];
  const idle = message(wall.dataset.club, gettext("Matches appear here as soon as they begin."));
  render(wall, shown ? slide(shown) : idle, h("div.wall-bottom", null, clocks.map(roomClock), footer()));
}

/** @param {Slide} shown */
function slide(shown) {
  if ("board" in shown) {
    const { title, subtitle, rows } = shown.board;
    const columns = rows.length > ROWS_A_COLUMN ? 2 : 1;
    return [heading(title, subtitle), h("div.board", { key: title, "data-columns": columns }, ranking(rows))];
  }
  if ("results" in shown) {
    return [heading(gettext("Tonight's results"), ""), cards("results", shown.results.map(resultOf))];
  }
  const inPlay = shown.tables.map(
    ({ name, match }) => match && [cardHead(name, progressOf(match, room.nowMs)), totalsOf(match)],
  );
  return [heading(gettext("Now playing"), ""), cards(shown.tables[0].id, inPlay)];
}

/**
 * @param {string} title
 * @param {string} subtitle
 */
function heading(title, subtitle) {
  return h("header.wall-head", null, h("h1.truncate", null, title), h("p.muted.truncate", null, subtitle));
}

/**
 * @param {string} key
 * @param {Child[]} contents
 */
function cards(key, contents) {
  const each = contents.map((content) => h("article.card", null, h("div", null, content)));
  return h("div.cards", { key, "data-count": contents.length }, each);
}

/**
 * @param {Child} title
 * @param {Child} text
 */
function message(title, text) {
  return h("div.wall-message", null, tiles("1234z"), h("h1", null, title), h("p.muted", null, text));
}

/** @param {(typeof clocks)[number]} clock */
function roomClock({ name, round_name, ends_at, paused_seconds }) {
  const leftMs = ends_at ? Date.parse(ends_at) - room.nowMs : (paused_seconds ?? 0) * 1000;
  return h(
    "div.wall-clock",
    { role: "timer" },
    h("div", null, h("div.muted.truncate", null, name), h("div.truncate", null, round_name)),
    h("b.number", null, leftMs > 0 ? duration(leftMs) : gettext("Last deal")),
    h("span", null, !ends_at && gettext("Paused")),
  );
}

function footer() {
  const free = room.floor?.tables.filter((table) => !table.match).map((table) => table.name) ?? [];
  const news = free.length ? gettext("Free: %(tables)s", { tables: free.join(" · ") }) : wall.dataset.club;
  return h(
    "footer.wall-foot",
    null,
    room.isCurrent
      ? h("span.muted.truncate", null, news)
      : h(
          "span.loss.truncate",
          { role: "status" },
          gettext("Reconnecting. These figures may be out of date."),
        ),
    h("b.number", null, timeOfDay(new Date(room.nowMs).toISOString())),
  );
}
