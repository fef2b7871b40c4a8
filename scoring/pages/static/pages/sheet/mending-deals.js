/**
 * Correcting, striking out and inserting a deal.
 *
 * @import {Draft} from "../entry/draft.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Deal, PlayedDeal} from "../types.js"
 * @import {Names} from "../words.js"
 */

import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay } from "../app.js";
import { draftOf, newDraft } from "../entry/draft.js";
import { entryDialog } from "../entry/sheet.js";
import { bySeat, SEATS, seatOf } from "../twin/seats.js";
import { dealWords, fullDealName, namesAt, playerName } from "../words.js";
import { mend } from "./mend-dialog.js";
import { dealerFields } from "./mending.js";

/**
 * @param {Outbox} outbox
 * @param {PlayedDeal} deal
 */
export function correctDeal(outbox, deal) {
  const { match } = outbox;
  const title = gettext("Correct %(deal)s", { deal: fullDealName(deal) });
  const draft = draftOf(deal.entered, deal.round_wind, match.rules);
  enterThenMend(outbox, { title, route: `deals/${deal.id}/correct/`, draft, names: namesAt(match, deal) });
}

/**
 * @param {Outbox} outbox
 * @param {PlayedDeal} deal
 */
export function strikeDeal(outbox, deal) {
  mend(outbox, {
    title: gettext("Strike out %(deal)s", { deal: fullDealName(deal) }),
    route: `deals/${deal.id}/strike/`,
    fields: () => h("p", null, dealWords(deal.entered, deal, namesAt(outbox.match, deal))),
  });
}

/**
 * @param {Outbox} outbox
 * @param {PlayedDeal} next The deal that the forgotten one came before.
 */
export function insertDeal(outbox, next) {
  const { match } = outbox;
  const title = gettext("Insert a deal before %(deal)s", { deal: fullDealName(next) });
  const after = match.deals[match.deals.findIndex(({ id }) => id === next.id) - 1]?.id ?? null;
  const terms = { after, round_wind: next.round_wind, dealer: next.seats.E };
  const players = SEATS.map((seat) => ({ id: next.seats[seat], label: playerName(match, next.seats[seat]) }));
  const enter = (/** @type {string} */ winner) => {
    const first = players.findIndex(({ id }) => id === terms.dealer);
    const seats = bySeat((_, index) => players[(first + index) % 4].id);
    const draft = newDraft(seatOf(seats, winner), terms.round_wind);
    enterThenMend(outbox, { title, route: "insert/", draft, names: namesAt(match, { seats }), terms });
  };
  openOverlay(() =>
    dialog(
      { title, onclose: closeOverlay },
      dealerFields(match, terms, players),
      h(
        "fieldset",
        null,
        h("legend.field-label", null, gettext("Who won")),
        h(
          "div.row",
          null,
          players.map(({ id, label }) => button(label, () => enter(id))),
        ),
      ),
      h("p.help", null, gettext("For a draw or a false win, tap anyone and change it on the sheet.")),
    ),
  );
}

/**
 * @param {Outbox} outbox
 * @param {{title: string, route: string, draft: Draft, names: Names, terms?: object}} mending
 */
function enterThenMend(outbox, { title, route, draft, names, terms }) {
  const { id, rules } = outbox.match;
  const review = (/** @type {Deal} */ deal) =>
    mend(outbox, { title, route, body: () => ({ ...deal, ...terms }), onback: enter });
  const cancel = { label: gettext("Cancel"), run: closeOverlay };
  const save = { label: gettext("See the effect"), run: review };
  const enter = () =>
    openOverlay(() => entryDialog({ draft, rules, source: { match: id }, names, title, cancel, save }));
  enter();
}
