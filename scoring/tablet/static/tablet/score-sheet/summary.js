/**
 * Places, the chart, the best hand, and a text to share.
 *
 * @import {Match} from "../types.js"
 */

import { swatch } from "../../ui/js/chart.js";
import { copyText } from "../../ui/js/clipboard.js";
import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { moment, number, place, signed } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay, redraw } from "../app.js";
import { change, totalsChart } from "../parts.js";
import { bestHandWords, dotted, seatLabel } from "../words.js";

/** @param {Match} match */
export function summary(match) {
  const best = bestHandWords(match);
  const places = ranked(match).map((player) =>
    h(
      "li",
      {
        key: player.id,
        class: player.place === 1 && (match.deals.length > 0 || match.totals_typed) && "first",
      },
      h("span.place", null, place(player.place)),
      h("b.truncate", null, swatch(match.players.indexOf(player)), " ", seatLabel(player)),
      h("span.figure.number", null, number(player.total)),
      change(player.total - match.rules.starting_stack),
    ),
  );
  return h(
    "div.summary.columns",
    null,
    h("ol.places.card.plain-list", { "aria-label": gettext("Places") }, places),
    h(
      "div.card",
      null,
      totalsChart(match, innerWidth < 1000 ? { width: 320, height: 170 } : { height: 170 }),
      best && h("p.best-hand", null, best),
    ),
  );
}

/** @param {Match} match */
export function share(match) {
  const line = (/** @type {Match["players"][0]} */ player) =>
    `${place(player.place)} ${seatLabel(player)} ${number(player.total)} (${signed(player.total - match.rules.starting_stack)})`;
  const heading = dotted(match.table.name, match.season?.name, moment(match.started_at));
  const text = [heading, ...ranked(match).map(line), bestHandWords(match)].filter(Boolean).join("\n");
  let label = gettext("Copy as text");
  const copy = async () => {
    label = (await copyText(text)) ? gettext("Copied") : gettext("Select the text to copy it");
    redraw();
  };
  openOverlay(() =>
    dialog(
      { title: gettext("Share the result"), onclose: closeOverlay },
      h("p.share-text.notice", null, text),
      h("div.actions", null, button(label, copy, { class: "primary" })),
    ),
  );
}

/** @param {Match} match */
function ranked({ players }) {
  return [...players].sort((a, b) => a.place - b.place);
}
