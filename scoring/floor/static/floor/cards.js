/**
 * What the floor page and the wall draw alike.
 *
 * @import {Child} from "../ui/js/dom.js"
 * @import {Row, Summary} from "./types.js"
 */

import { seatOf } from "../tablet/engine/seats.js";
import { windTile } from "../tablet/parts.js";
import { isPaused } from "../tablet/sync/clock.js";
import { fullDealName, seatLabel } from "../tablet/words.js";
import { h } from "../ui/js/dom.js";
import { duration, moment, number } from "../ui/js/format.js";
import { gettext } from "../ui/js/i18n.js";
import { icon } from "../ui/js/icons.js";

/** @param {string} iso */
export function timeOfDay(iso) {
  return moment(iso, { timeStyle: "short" });
}

/**
 * @param {Child} title
 * @param {Child} aside
 */
export function cardHead(title, aside) {
  return h("header.card-head", null, h("h2.truncate", null, title), aside);
}

/**
 * The deal in play, and the clock if there is one.
 * @param {Summary} match
 * @param {number} nowMs
 */
export function progressOf(match, nowMs) {
  const leftMs = match.ends_at ? Date.parse(match.ends_at) - nowMs : null;
  const running = leftMs !== null && (leftMs > 0 ? duration(leftMs) : gettext("Last deal"));
  const clock = isPaused(match) ? gettext("Paused") : running;
  return h(
    "span.progress",
    null,
    h("span", null, fullDealName(match)),
    clock && h("span.clock.number", null, icon("clock"), clock),
  );
}

/**
 * The players by place. In play each has their wind, or waits.
 * @param {Summary} match
 */
export function totalsOf(match) {
  const rows = [...match.players]
    .sort((a, b) => a.place - b.place)
    .map((player) => {
      const { id, place, total } = player;
      const seat = seatOf(match.seats, id);
      const inPlay = seat
        ? windTile(seat)
        : h("span.rank", { role: "img", "aria-label": gettext("Waiting") }, icon("clock"));
      return h(
        "li",
        { key: id, class: place === 1 && match.version > 0 && "first" },
        match.status === "playing" ? inPlay : h("span.rank.number", null, place),
        h("span.truncate", null, seatLabel(player)),
        h("b.number", { class: total < 0 && "loss" }, number(total)),
      );
    });
  return h("ol.ranking.plain-list", { style: { "--players": rows.length } }, rows);
}

/** @param {Row[]} rows */
export function ranking(rows) {
  return h(
    "ol.ranking.plain-list",
    null,
    rows.map(({ rank, name, figure, note }) =>
      h(
        "li",
        { class: rank === 1 && "first" },
        h("span.rank.number", null, rank),
        h("span.truncate", null, name),
        h("span.note.muted", null, note),
        h("b.number", null, figure),
      ),
    ),
  );
}

/** @param {Summary} match */
export function resultOf(match) {
  const ended = h("span.muted.number", null, timeOfDay(match.ended_at ?? match.started_at));
  return [cardHead(match.table.name, ended), totalsOf(match)];
}
