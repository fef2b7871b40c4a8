/** @import {Match} from "../types.js" */

import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { change } from "../parts.js";
import { dealerWords, dotted, seatLabel, statusWords } from "../words.js";

/**
 * What an action would do to the totals and to the order of play.
 * @param {Match} before
 * @param {Match} after
 */
export function effect(before, after) {
  const rows = after.players.map((player, position) => {
    const was = before.players[position];
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, [...new Set([was, player].map(seatLabel))].join(" → ")),
      h("td.number.muted", null, number(was.total)),
      h("td.number", null, h("b", null, number(player.total))),
      h("td.number", null, change(player.total - was.total)),
    );
  });
  const headings = [pgettext("total", "Now"), pgettext("total", "After"), pgettext("total", "Change")];
  return h(
    "div.effect",
    null,
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("th", null, gettext("Player")),
          headings.map((text) => h("th.number", null, text)),
        ),
      ),
      h("tbody", null, rows),
    ),
    before.totals_typed &&
      after.totals_typed &&
      h("p.notice", null, gettext("The typed final totals stand. To change them, type them again.")),
    h(
      "p.muted",
      null,
      dotted(after.table.id !== before.table.id && after.table.name, statusWords(after), dealerWords(after)),
    ),
  );
}
