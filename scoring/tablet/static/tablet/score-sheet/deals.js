/**
 * Every deal with the running totals. A tap opens its whole arithmetic.
 *
 * @import {Outbox} from "../sync/outbox.js"
 * @import {PlayedDeal, Seat} from "../types.js"
 * @import {Entry} from "./history.js"
 */

import { swatch } from "../../ui/js/chart.js";
import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { changesOf, isPlain, runningTotals } from "../engine/match.js";
import { others, seatOf, seatsOf } from "../engine/seats.js";
import { change, lineContent, paymentList, windTile } from "../parts.js";
import { arithmetic, dotted, fullDealName, namesAt, outcomeWords, seatLabel, worthWords } from "../words.js";
import { correctDeal, insertDeal, strikeDeal } from "./deal-edits.js";
import { historyList } from "./history.js";

/** @type {Set<string>} */
const opened = new Set();

/**
 * @param {Outbox} outbox
 * @param {Entry[]} changes
 * @param {boolean} canEdit
 */
export function dealsTable(outbox, changes, canEdit) {
  const { match } = outbox;
  const totals = runningTotals(match);
  const count = match.players.length;
  const heads = match.players.map((player, position) =>
    h("th.number", { scope: "col" }, h("span.truncate", null, swatch(position), " ", seatLabel(player))),
  );
  const rows = match.deals.map((deal, index) => {
    const isOpen = opened.has(deal.id);
    const isUnsaved = outbox.writes.some(({ id }) => id === deal.id);
    const toggle = () => (isOpen ? opened.delete(deal.id) : opened.add(deal.id));
    const winner = deal.entered.winner && deal.positions[deal.entered.winner];
    const name = h(
      "button.deal-name",
      { type: "button", "aria-expanded": isOpen },
      h("b", null, fullDealName(deal)),
      deal.corrected && h("span.badge", null, gettext("corrected")),
      isUnsaved && h("span.badge.gold", null, gettext("not yet saved")),
      h("small.muted", null, outcomeWords(deal.entered, namesAt(match, deal))),
    );
    const cells = changesOf(deal).map((amount, position) =>
      h(
        "td.number",
        { class: position === winner && "won" },
        h("b", null, number(totals[index + 1][position])),
        seatOf(deal.positions, position) ? change(amount) : h("span.change.muted", null, gettext("waited")),
      ),
    );
    const own = changes.filter((entry) => entry.deal === deal.id);
    return [
      h("tr.deal", { key: deal.id, onclick: toggle }, h("th", { scope: "row" }, name), cells),
      isOpen &&
        h(
          "tr.deal-detail",
          { key: `${deal.id} detail` },
          h("td", { colspan: count + 1 }, detail(outbox, deal, own, canEdit)),
        ),
    ];
  });
  const stacks = totals[0].map((stack) => h("td.number.muted", null, number(stack)));
  const finals = match.players.map(({ total }) => total);
  const finalCells = finals.map((total) => h("td.number", null, h("b", null, number(total))));
  const digits = Math.max(...[...totals.flat(), ...finals].map((total) => number(total).length));
  return h(
    "table.deals",
    { style: { "--digits": digits, "--players": count } },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, gettext("Deal")), heads)),
    h(
      "tbody",
      null,
      h("tr", null, h("th.muted", { scope: "row" }, gettext("Starting stack")), stacks),
      rows,
      match.totals_typed &&
        h("tr", { key: "final" }, h("th", { scope: "row" }, gettext("Final totals")), finalCells),
    ),
  );
}

/**
 * @param {Outbox} outbox
 * @param {PlayedDeal} deal
 * @param {Entry[]} changes
 * @param {boolean} canEdit
 */
function detail(outbox, deal, changes, canEdit) {
  const names = namesAt(outbox.match, deal);
  const { winner } = deal.entered;
  const hand = (/** @type {Seat} */ seat) => {
    const scored = deal.hands[seat];
    const working = dotted(scored.basis !== "declared_limit" && worthWords(scored), arithmetic(scored));
    const lines = scored.items.map((line) => h("li", null, h("span.line", null, lineContent(line))));
    return h(
      "div.scored-hand",
      null,
      windTile(seat),
      h("span", null, h("b", null, names[seat]), " ", h("span.muted", null, working)),
      h("b.number", null, number(scored.score)),
      lines.length > 0 && h("ul.lines.plain-list", null, lines),
    );
  };
  return h(
    "div.stack",
    null,
    h(
      "div.columns",
      null,
      winner && h("div", null, [winner, ...others(winner, seatsOf(names))].map(hand)),
      paymentList(deal.entered, deal, names),
    ),
    changes.length > 0 && historyList(outbox.match, changes),
    canEdit &&
      h(
        "div.row",
        null,
        button(pgettext("a deal", "Correct"), () => correctDeal(outbox, deal)),
        !deal.entered.net &&
          !isPlain(outbox.match.rules) &&
          button(gettext("Type the payments"), () => correctDeal(outbox, deal, true)),
        button(gettext("Insert a deal before it"), () => insertDeal(outbox, deal)),
        button(gettext("Strike out"), () => strikeDeal(outbox, deal), { class: "danger" }),
      ),
  );
}
