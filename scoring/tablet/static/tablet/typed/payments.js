/**
 * Typing a deal: who gains, who pays, how much, and who deals next.
 *
 * @import {Deal, Seat, Settings} from "../types.js"
 * @import {Names} from "../words.js"
 * @import {TypedDraft} from "./figures.js"
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { number, signed } from "../../ui/js/format.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { seatsOf } from "../engine/seats.js";
import { choice, windTile } from "../parts.js";
import { chargeTheRest, paymentFigures, sumOf, toggleSide, typedDeal } from "./figures.js";
import { amountCell, padDialog } from "./pad.js";

/**
 * @param {import("./pad.js").Frame} frame
 * @param {{names: Names, settings: Settings, save: {label: string, run: (deal: Deal) => unknown}}} deal
 */
export function paymentsDialog(frame, { names, settings, save }) {
  const { draft } = frame;
  const figures = paymentFigures(draft);
  const deal = typedDeal(draft, settings);
  const nextDealer = (/** @type {boolean} */ dealerStays, /** @type {string} */ label) =>
    choice(label, deal.dealer_stays === dealerStays, () => Object.assign(draft, { dealerStays }));
  const canChargeTheRest = has(draft, 1) && has(draft, 0);
  return padDialog(frame, {
    heading: gettext("Typed payments"),
    rows: seatsOf(names).map((seat, index) => row(draft, seat, index, names[seat], figures[index])),
    options: h(
      "div.typed-options",
      null,
      draft.rows.length > 2 &&
        button(gettext("Everyone else pays"), () => chargeTheRest(draft), {
          class: "the-rest",
          disabled: !canChargeTheRest,
        }),
      nextDealer(false, gettext("The deal passes")),
      nextDealer(true, gettext("%(name)s deals again", { name: names.E })),
    ),
    figures,
    obstacle: obstacleTo(draft, figures),
    note: !figures.some(Boolean) && gettext("Nobody pays."),
    save: { label: save.label, run: () => save.run(deal) },
  });
}

/**
 * @param {TypedDraft} draft
 * @param {Seat} seat
 * @param {number} index
 * @param {string} name
 * @param {number | null} figure
 */
function row(draft, seat, index, name, figure) {
  const { sign } = draft.rows[index];
  const side = (/** @type {number} */ each, /** @type {string} */ label) =>
    choice(label, sign === each, () => toggleSide(draft, index, each), { "data-once": true });
  return h(
    "div.typed-row",
    { role: "group", "aria-label": name },
    h("span.typed-name", null, windTile(seat), h("b.truncate", null, name)),
    side(1, pgettext("typed payments", "Gains")),
    side(-1, pgettext("typed payments", "Pays")),
    amountCell(draft, index, name, figure === null ? "?" : figure ? signed(figure) : "0"),
  );
}

/**
 * @param {TypedDraft} draft
 * @param {(number | null)[]} figures
 */
function obstacleTo(draft, figures) {
  if (has(draft, 1) && !has(draft, -1)) return gettext("Who pays?");
  if (has(draft, -1) && !has(draft, 1)) return gettext("Who gains?");
  const offBy = sumOf(figures);
  const values = { amount: number(Math.abs(offBy)) };
  if (offBy > 0) return gettext("Gains are %(amount)s more than losses.", values);
  if (offBy < 0) return gettext("Losses are %(amount)s more than gains.", values);
  return figures.includes(null) && gettext("Type the amount.");
}

/**
 * @param {TypedDraft} draft
 * @param {number} side
 */
function has({ rows }, side) {
  return rows.some(({ sign }) => sign === side);
}
