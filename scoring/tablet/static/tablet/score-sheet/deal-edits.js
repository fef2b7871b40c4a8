/**
 * Correcting, striking out and inserting a deal. What is half entered is kept in the browser.
 *
 * @import {Draft} from "../entry/draft.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Deal, Match, PlayedDeal, Progress, Seat, Seating} from "../types.js"
 * @import {TypedDraft} from "../typed/figures.js"
 * @import {Names, Turn} from "../words.js"
 *
 * @typedef {object} DealEdit
 * @property {Turn} place Of the deal that it corrects or comes before.
 * @property {Draft} [draft] For the entry panel.
 * @property {TypedDraft} [typed] In its place, for typed payments.
 * @property {Names} names
 * @property {{target: string, positions: Seating["positions"]}} [corrects]
 * @property {{before: string, progress: Progress, terms: object}} [inserts]
 * @property {boolean} rotatesLater
 * @property {import("./edit-dialog.js").Form} form
 * @property {Deal | null} deal What was entered, while its effect is shown.
 */

import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { load, save } from "../../ui/js/storage.js";
import { closeOverlay, openOverlay, redraw } from "../app.js";
import { isPlain, progressAfter } from "../engine/match.js";
import { bySeat, lineOf, SEATS, seatsOf } from "../engine/seats.js";
import { draftOf, newDraft } from "../entry/draft.js";
import { movedOnWarning } from "../entry/frame.js";
import { entryDialog } from "../entry/panel.js";
import { choices } from "../parts.js";
import { reseated } from "../sync/writes.js";
import { draftFrom, newPayments } from "../typed/figures.js";
import { paymentsDialog } from "../typed/payments.js";
import { dotted, fullDealName, namesAt, playedDealWords, playerName } from "../words.js";
import { edit, editDialog, forgetTrial } from "./edit-dialog.js";
import { enteredWords } from "./history.js";
import { dealerFields } from "./match-edits.js";

const KEY = "deal-edit";

/** @type {(DealEdit & {matchId: string}) | null} */
let open = load(KEY);

/**
 * @param {Outbox} outbox
 * @param {PlayedDeal} deal
 * @param {boolean} [isTyped] Whether it is to be corrected as typed payments.
 */
export function correctDeal({ match }, deal, isTyped = Boolean(deal.entered.net) || isPlain(match.rules)) {
  const figures = seatsOf(deal.net).map((seat) => deal.net[seat]);
  const stays = deal.entered.dealer_stays ?? progressAfter(deal, deal.entered, match.rules).repeats > 0;
  begin(match, {
    place: deal,
    ...(isTyped
      ? { typed: draftFrom(figures, stays) }
      : { draft: draftOf(deal.entered, deal.round_wind, match.rules, seatsOf(deal.seats)) }),
    names: namesAt(match, deal),
    corrects: { target: deal.id, positions: deal.positions },
    rotatesLater: false,
  });
}

/**
 * @param {Outbox} outbox
 * @param {PlayedDeal} deal
 */
export function strikeDeal(outbox, deal) {
  const choice = { rotatesLater: false };
  const rotation = () => rotationOffer(outbox.match, dealAfter(outbox.match, deal.id), deal, choice);
  edit(outbox, {
    title: gettext("Strike out %(deal)s", { deal: fullDealName(deal) }),
    route: `deals/${deal.id}/strike/`,
    fields: () => [h("p", null, playedDealWords(outbox.match, deal)), rotation().field],
    body: () => rotation().body,
  });
}

/**
 * @param {Outbox} outbox
 * @param {PlayedDeal} next The deal that the forgotten one came before.
 */
export function insertDeal({ match }, next) {
  const previous = match.deals[match.deals.findIndex(({ id }) => id === next.id) - 1];
  const follows = previous
    ? progressAfter(previous, previous.entered, match.rules)
    : { passes: 0, repeats: 0 };
  const players = match.players.map((_, chair) => playerInChair(match, next, chair));
  const count = players.length;
  const usual = follows.passes < count * match.rules.rounds ? follows : next;
  const chosen = {
    round_wind: SEATS[Math.floor(usual.passes / count)],
    dealer: players[usual.passes % count].id,
  };
  const inPlay = seatsOf(next.seats);
  const dealersChair = () => players.findIndex(({ id }) => id === chosen.dealer);
  const names = () => bySeat((_, index) => players[(dealersChair() + index) % count].label, inPlay);
  const enter = (/** @type {Seat | undefined} */ winner) => {
    const passes = count * SEATS.indexOf(chosen.round_wind) + dealersChair();
    // If no dealer is sent, the server works out the dealer's repeats too.
    const [progress, named] = passes === follows.passes ? [follows, {}] : [{ passes, repeats: 0 }, chosen];
    closeOverlay();
    begin(match, {
      place: next,
      ...(winner && !isPlain(match.rules)
        ? { draft: newDraft(winner, chosen.round_wind, "type", inPlay) }
        : { typed: newPayments(inPlay, { winner }) }),
      names: names(),
      inserts: { before: next.id, progress, terms: { after: previous?.id ?? null, ...named } },
      rotatesLater: true,
    });
  };
  openOverlay(() =>
    dialog(
      { title: titleOf({ place: next }), onclose: closeOverlay },
      dealerFields(match, chosen, players),
      h(
        "fieldset",
        null,
        h("legend.field-label", null, gettext("Who won")),
        h(
          "div.row",
          null,
          inPlay.map((seat) => button(names()[seat], () => enter(seat))),
          button(gettext("Type the payments"), () => enter(undefined), { class: "quiet" }),
        ),
      ),
      !isPlain(match.rules) &&
        h("p.help", null, gettext("For a draw or a false win, tap anyone and change it on the sheet.")),
    ),
  );
}

/** @param {string} matchId */
export function isEditingDeal(matchId) {
  return open?.matchId === matchId;
}

/**
 * The entry panel of a correction or an insertion, or else its effect.
 * @param {Outbox} outbox
 */
export function dealEditView(outbox) {
  const { id, rules } = outbox.match;
  if (!open || !isEditingDeal(id)) return null;
  const dealEdit = open;
  save(KEY, dealEdit);
  const { draft, typed, names, deal, form } = dealEdit;
  if (deal) return editDialog(outbox, review(outbox.match, dealEdit, deal), form);
  const run = (/** @type {Deal} */ entered) => [forgetTrial(), Object.assign(dealEdit, { deal: entered })];
  const title = titleOf(dealEdit);
  const warning = outbox.saved.version > form.version && movedOnWarning();
  const next = { label: gettext("See the effect"), run };
  if (typed)
    return paymentsDialog(
      { draft: typed, title, warning, oncancel: end },
      { names, settings: rules, save: next },
    );
  return (
    draft &&
    entryDialog({
      draft,
      rules,
      names,
      title,
      warning,
      cancel: { label: gettext("Cancel"), run: end },
      save: next,
    })
  );
}

/**
 * @param {Match} match
 * @param {Omit<DealEdit, "form" | "deal">} dealEdit
 */
function begin({ id, version }, dealEdit) {
  open = { ...dealEdit, matchId: id, form: { version, reason: "" }, deal: null };
}

/**
 * It is worded at each drawing, since the language may be switched during an edit.
 * @param {Pick<DealEdit, "place" | "corrects">} dealEdit
 */
function titleOf({ place, corrects }) {
  const deal = fullDealName(place);
  return corrects
    ? gettext("Correct %(deal)s", { deal })
    : gettext("Insert a deal before %(deal)s", { deal });
}

function end() {
  open = null;
  save(KEY, null);
  redraw();
}

/**
 * @param {Match} match
 * @param {DealEdit} dealEdit
 * @param {Deal} entered
 * @returns {import("./edit-dialog.js").Edit}
 */
function review(match, dealEdit, entered) {
  const { names, corrects, inserts } = dealEdit;
  const title = titleOf(dealEdit);
  const corrected = match.deals.find(({ id }) => id === corrects?.target);
  // Another device may have changed the deal's winds since it was opened here.
  const now = corrected && reseated({ body: entered, positions: corrects?.positions }, corrected.positions);
  const deal = now?.body ?? entered;
  const next = corrected
    ? dealAfter(match, corrected.id)
    : match.deals.find(({ id }) => id === inserts?.before);
  const progress = corrected ?? inserts?.progress;
  const rotation = rotationOffer(
    match,
    next,
    progress && progressAfter(progress, deal, match.rules),
    dealEdit,
  );
  const words = enteredWords(match, entered, names);
  return {
    title,
    route: corrects ? `deals/${corrects.target}/correct/` : "insert/",
    fields: () => [h("p", null, words), rotation.field],
    body: () => ({ ...deal, ...inserts?.terms, ...rotation.body }),
    details: () => ({ target: corrected?.id, positions: corrected?.positions, words: dotted(title, words) }),
    onback: () => [Object.assign(dealEdit, { deal: null }), redraw()],
    onsaved: end,
  };
}

/**
 * Asks about the later deals, if the first of them no longer follows from the edit.
 * @param {Match} match
 * @param {PlayedDeal | undefined} next
 * @param {Progress | undefined} follows What the edit leads to.
 * @param {{rotatesLater: boolean}} choice
 */
function rotationOffer(match, next, follows, choice) {
  if (!next || !follows || (next.passes === follows.passes && next.repeats === follows.repeats)) {
    return { field: null, body: {} };
  }
  const facts = {
    deal: fullDealName(next),
    entered: playerName(match, next.seats.E),
    dealer: playerInChair(match, next, follows.passes % match.players.length).label,
  };
  const explanation =
    next.passes === follows.passes
      ? gettext("This changes how many times in a row %(dealer)s has dealt.", facts)
      : gettext(
          "The next deal was entered as %(deal)s, dealt by %(entered)s. Now %(dealer)s would deal it.",
          facts,
        );
  if (match.waiting?.length && (next.passes - follows.passes) % match.players.length !== 0) {
    const reason = gettext("The later deals keep their dealers, because other players would have waited.");
    return { field: h("p.notice", null, explanation, " ", reason), body: {} };
  }
  const field = h(
    "div.notice.rotation",
    null,
    h("p", null, explanation),
    choices(gettext("The later deals"), choice, "rotatesLater", [
      [true, gettext("Pay under the dealers that now follow")],
      [false, gettext("Keep their dealers")],
    ]),
    choice.rotatesLater &&
      h(
        "p.help",
        null,
        gettext("Each player keeps their hand. Wind bonuses change only in hands entered as tiles."),
      ),
  );
  return { field, body: choice.rotatesLater ? { rotate_later: true } : {} };
}

/**
 * @param {Match} match
 * @param {string} dealId
 * @returns {PlayedDeal | undefined}
 */
function dealAfter({ deals }, dealId) {
  return deals.find((_, index) => deals[index - 1]?.id === dealId);
}

/**
 * Who sat in a chair during a deal. Chair 0 deals first in each round.
 * @param {Match} match
 * @param {PlayedDeal} deal
 * @param {number} chair
 */
function playerInChair(match, deal, chair) {
  const line = lineOf(deal);
  const id = line[(chair + line.length - (deal.passes % line.length)) % line.length];
  return { id, label: playerName(match, id) };
}
