/**
 * A phone's side of counting at once: its player picks their name, and then enters their own hands.
 *
 * @import {Draft} from "../entry/draft.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Phones, Put} from "./link.js"
 * @import {Sharing} from "./shared-hands.js"
 *
 * @typedef {object} OwnHand It is kept in the browser, so that it survives a reload.
 * @property {string} matchId
 * @property {number} dealsBefore
 * @property {Draft} draft Its focus never leaves this player's seat.
 * @property {Sharing} sharing
 * @property {boolean} [wasChangedByTable]
 * @property {boolean} [isHidden]
 */

import { asProblem, post, request } from "../../ui/js/api.js";
import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { load, save } from "../../ui/js/storage.js";
import { uuid } from "../../ui/js/uuid.js";
import { redraw } from "../app.js";
import { takesHands } from "../engine/match.js";
import { seatOf, seatsOf } from "../engine/seats.js";
import { focusOn, isEntered, newDraft } from "../entry/draft.js";
import { scoresOf } from "../entry/hand-pad.js";
import { recallWays, rememberWays } from "../entry/ways.js";
import { errorNotice } from "../parts.js";
import { viewer } from "../viewer.js";
import { playerName } from "../words.js";
import { PhonesLink } from "./link.js";
import { ownHandDialog } from "./own-hand.js";
import { isUnsent, putHand, takeHand } from "./shared-hands.js";

const KEY = "own-hand";

export class OwnSeat {
  #outbox;
  /** @type {OwnHand | null} */
  #own;
  /** @type {Record<string, string>} By player, so that a claim whose answer was lost can be sent again. */
  #claimIds = {};
  #error = "";

  /** @param {Outbox} outbox */
  constructor(outbox) {
    const kept = load(KEY);
    this.#outbox = outbox;
    this.#own = kept?.matchId === outbox.saved.id ? kept : null;
    this.link = new PhonesLink(outbox.saved.id, {
      onstate: ({ version }) => version > outbox.saved.version && outbox.refresh(),
      nextPut: () => this.#nextPut(),
    });
  }

  /** The id of this phone's player, once they have picked their name. */
  get player() {
    return this.link.state?.you ?? null;
  }

  /** @param {() => import("../../ui/js/dom.js").Child} rest The page below, which the hand's panel would cover. */
  view(rest) {
    const { saved: match } = this.#outbox;
    const { state } = this.link;
    if (state?.version === match.version) this.#follow(state);
    this.link.run();
    const [own, deal] = [this.#own, this.#deal];
    const panel = own && deal && !own.isHidden && ownHandDialog(match, own, deal, this.link.isAway);
    if (own) save(KEY, own);
    return [
      errorNotice(this.#error || this.#lateWords()),
      state && takesHands(match) && (this.player ? this.#seatCard(this.player) : this.#namesCard(state)),
      panel || rest(),
    ];
  }

  /** The open deal, if this phone has a hand in it. */
  get #deal() {
    const deal = this.link.state?.open_deal;
    return this.player && deal && deal.id === this.#own?.sharing.id ? deal : null;
  }

  /** @param {Phones} state */
  #follow({ open_deal: deal, you }) {
    const { id, seats, round_wind, rules, deals } = this.#outbox.saved;
    const seat = you && seatOf(seats, you);
    if (!deal || !seat) return;
    if (deal.id !== this.#own?.sharing.id || seat !== this.#own.draft.focus) {
      const draft = newDraft(deal.winner, round_wind, "type", seatsOf(seats));
      focusOn(recallWays(draft, { [seat]: you }), seat);
      const isHidden = seat !== deal.winner && !rules.losers_settle;
      this.#own = {
        matchId: id,
        dealsBefore: deals.length,
        draft,
        sharing: { id: deal.id, agreed: {} },
        isHidden,
      };
    }
    const own = this.#own;
    const { draft, sharing } = own;
    if (draft.seat !== deal.winner && seat === deal.winner) own.isHidden = false;
    Object.assign(draft, { seat: deal.winner, by: deal.outcome === "tsumo" ? "tsumo" : deal.discarder });
    const shared = deal.hands[seat];
    const keepsOwn = Boolean(shared?.from_phone) && isUnsent(sharing, draft, seat);
    if (takeHand(sharing, draft, seat, { shared, rules, keepsOwn }))
      own.wasChangedByTable = !shared?.from_phone;
    if (isUnsent(sharing, draft, seat)) {
      own.wasChangedByTable = false;
      rememberWays(draft, { [seat]: you });
    }
  }

  /** @returns {Put | null} */
  #nextPut() {
    if (!this.#own || !this.#deal) return null;
    const { draft, sharing } = this.#own;
    if (!isUnsent(sharing, draft, draft.focus)) return null;
    const done = Boolean(draft.hands[draft.focus].isDone);
    return putHand(sharing, draft, draft.focus, { rules: this.#outbox.saved.rules, done });
  }

  /** Says so if the last deal ended without this phone's hand. */
  #lateWords() {
    if (!this.#own || this.#deal || !this.player) return "";
    const { draft, sharing, dealsBefore } = this.#own;
    const { deals, version, rules } = this.#outbox.saved;
    if (version !== this.link.state?.version) return "";
    if (deals.length > dealsBefore + 1 || !isEntered(draft.hands[draft.focus])) return "";
    const saved = deals[dealsBefore];
    const savedScore =
      saved?.entered.winner && !saved.corrected ? saved.hands[draft.focus]?.score : undefined;
    const { reading, result } = scoresOf({ draft, rules });
    const { score } = result.hands[draft.focus];
    if (savedScore !== undefined && reading.state === "ready" && savedScore !== score) {
      const facts = { saved: number(savedScore), own: number(score) };
      return gettext(
        "Too late: your hand was saved as %(saved)s, not %(own)s. The table can correct it.",
        facts,
      );
    }
    const wasLost = !saved && isUnsent(sharing, draft, draft.focus);
    return wasLost ? gettext("Your hand was not taken, because that deal was cancelled.") : "";
  }

  /** @param {Phones} state */
  #namesCard({ claimed }) {
    const { id, players } = this.#outbox.saved;
    const offered = players.filter((player) => viewer.passFor === id || player.id === viewer.playerId);
    const name = (/** @type {typeof players[0]} */ player) =>
      button(
        [player.label, claimed.includes(player.id) && h("small.muted", null, gettext("has a phone"))],
        () => this.#claim(player.id),
        { class: "large", "data-once": true },
      );
    return (
      offered.length > 0 &&
      h(
        "section.own-seat.card.no-print",
        null,
        h("h2", null, gettext("Playing? Pick your name")),
        h("p.muted", null, gettext("After each win you then count your own hand here.")),
        h("div.names", null, offered.map(name)),
      )
    );
  }

  /** @param {string} player */
  #seatCard(player) {
    const own = this.#own;
    const { saved: match } = this.#outbox;
    const name = playerName(match, player);
    const advice = seatOf(match.seats, player)
      ? gettext("Keep this page open. Your hand appears when the table taps a winner.")
      : gettext("You wait during this deal. Keep this page open for when you are in.");
    return h(
      "section.own-seat.card.no-print",
      null,
      h("h2", null, gettext("You are %(name)s", { name })),
      h("p.muted", null, advice),
      h(
        "div.row",
        null,
        own &&
          this.#deal &&
          button(gettext("Count my hand"), () => Object.assign(own, { isHidden: false }), {
            class: "primary",
          }),
        button(gettext("That is not me"), () =>
          this.#change((path) => request("DELETE", `${path}${player}/`)),
        ),
      ),
    );
  }

  /** @param {string} player */
  async #claim(player) {
    this.#claimIds[player] ??= uuid();
    const isAnswered = await this.#change((path) => post(path, { id: this.#claimIds[player], player }));
    if (isAnswered) delete this.#claimIds[player];
  }

  /** @param {(path: string) => Promise<unknown>} send */
  async #change(send) {
    const problem = await send(`matches/${this.#outbox.saved.id}/phones/`).then(() => null, asProblem);
    this.#error = problem?.message ?? "";
    this.link.refresh();
    redraw();
    return !problem?.retryable;
  }
}
