/**
 * The table's side of counting at once: it opens its draft to the players' phones, and takes in their hands.
 *
 * @import {Draft} from "../entry/draft.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Seat} from "../types.js"
 * @import {Names} from "../words.js"
 * @import {Phones, Put, Win} from "./link.js"
 * @import {Sharing} from "./shared-hands.js"
 *
 * @typedef {Sharing & {sentWin?: string, revision?: number, isRefused?: boolean}} TableSharing
 * @typedef {{draft: Draft, sharing?: TableSharing}} Entering
 */

import { asProblem, request } from "../../ui/js/api.js";
import { gettext } from "../../ui/js/i18n.js";
import { load, save } from "../../ui/js/storage.js";
import { uuid } from "../../ui/js/uuid.js";
import { seatsOf } from "../engine/seats.js";
import { PhonesLink, RETRY_MS } from "./link.js";
import { clashWords, isUnsent, putHand, takeHand } from "./shared-hands.js";

const CANCELLED = "cancelled-deal";
const MOST_TRIES_TO_CANCEL = 30;

export class SharedEntry {
  #outbox;
  #entering;
  #isCurrent;
  /** @type {Phones | null} The last one whose hands were taken. */
  #taken = null;

  /**
   * @param {Outbox} outbox
   * @param {Entering} entering
   * @param {() => boolean} isCurrent Whether the draft is still for the deal being played.
   */
  constructor(outbox, entering, isCurrent) {
    this.#outbox = outbox;
    this.#entering = entering;
    this.#isCurrent = isCurrent;
    this.link = new PhonesLink(outbox.saved.id, {
      onstate: ({ version }) => (version > outbox.saved.version ? outbox.refresh() : this.#takeHands()),
      nextPut: (state) => this.#nextPut(state),
    });
  }

  /** Call it whenever the draft or the match may have changed. */
  sync() {
    // Nobody counts after a draw or a false win.
    if (!this.#isWin && this.#entering.sharing) {
      this.cancel();
      this.#entering.sharing = undefined;
    }
    this.#takeHands();
    this.link.run();
  }

  get hasPhones() {
    return Boolean(this.link.state?.claimed.length);
  }

  /** The seats whose hands matter, and whose phones have not finished. */
  get counting() {
    const { draft, sharing } = this.#entering;
    const { seats, rules } = this.#outbox.saved;
    const [deal, claimed] = [this.#deal, this.link.state?.claimed ?? []];
    if (!deal || !sharing) return [];
    const matters = (/** @type {Seat} */ seat) =>
      seat === draft.seat || (rules.losers_settle && !draft.liable);
    const isIn = (/** @type {Seat} */ seat) => deal.hands[seat]?.done || isUnsent(sharing, draft, seat);
    return seatsOf(draft.hands).filter(
      (seat) => claimed.includes(seats[seat]) && matters(seat) && !isIn(seat),
    );
  }

  /** @param {Names} names */
  warning(names) {
    if (this.hasPhones && (this.link.isAway || this.#outbox.isAway))
      return gettext("No connection, so the phones' hands cannot arrive. Enter them here.");
    return (this.#deal?.clashes ?? []).map((clash) => clashWords(clash, names)).join(" ");
  }

  /** Takes the deal off the phones. One that is saved leaves them by itself. */
  async cancel() {
    const { sharing } = this.#entering;
    if (!sharing) return;
    save(CANCELLED, sharing.id);
    for (let tries = 0; tries < MOST_TRIES_TO_CANCEL; tries++) {
      try {
        return await request("DELETE", `matches/${this.#outbox.saved.id}/open-deals/${sharing.id}/`);
      } catch (error) {
        if (!asProblem(error).retryable) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  get #isWin() {
    return this.#entering.draft.event === "win";
  }

  get #deal() {
    const deal = this.link.state?.open_deal;
    return deal && deal.id === this.#entering.sharing?.id ? deal : null;
  }

  /** Hands that came with a newer version, such as after more time, wait until this device has read it. */
  #takeHands() {
    const { state } = this.link;
    if (!state?.open_deal || state === this.#taken || !this.#isAt(state.version)) return;
    this.#taken = state;
    const { open_deal: open } = state;
    const { saved } = this.#outbox;
    const { draft } = this.#entering;
    // Another of the table's devices has tapped the same winner, so the two share one deal.
    if (!this.#deal && this.#isWin && open.winner === draft.seat && open.id !== load(CANCELLED)) {
      this.#entering.sharing = { id: open.id, agreed: {}, sentWin: JSON.stringify(winOf(draft, null)) };
    }
    const { sharing } = this.#entering;
    if (!sharing || !this.#deal) return;
    for (const seat of seatsOf(draft.hands)) {
      const keepsOwn = isUnsent(sharing, draft, seat);
      takeHand(sharing, draft, seat, { shared: open.hands[seat], rules: saved.rules, keepsOwn });
    }
  }

  /**
   * @param {Phones} state
   * @returns {Put | null}
   */
  #nextPut({ version, open_deal: open }) {
    const { draft } = this.#entering;
    if (!this.hasPhones || !this.#isWin || !this.#isAt(version)) return null;
    this.#entering.sharing ??= { id: uuid(), agreed: {} };
    const { sharing } = this.#entering;
    const wasReplaced = open && !this.#deal && sharing.sentWin;
    if (sharing.isRefused || wasReplaced) return null;
    const win = winOf(draft, draft.by);
    if (!this.#deal || sharing.sentWin !== JSON.stringify(win)) {
      return {
        route: `open-deals/${sharing.id}/`,
        body: { ...win, version, revision: this.#deal?.revision ?? sharing.revision ?? 0 },
        onstored: () =>
          Object.assign(sharing, { sentWin: JSON.stringify(win), revision: this.#deal?.revision }),
        onrefused: ({ code }) => {
          const isStillOpen = code === "stale_version" || (code === "stale_revision" && this.#deal);
          if (isStillOpen) return;
          // Under a new id, every hand in the draft is sent again.
          if (code === "deal_closed" || code === "stale_revision") this.#entering.sharing = undefined;
          else sharing.isRefused = true;
        },
      };
    }
    const seat = seatsOf(draft.hands).find((each) => isUnsent(sharing, draft, each));
    return seat ? putHand(sharing, draft, seat, { rules: this.#outbox.saved.rules, done: true }) : null;
  }

  /**
   * Whether the server, this device and its draft are all at one deal.
   * @param {number} version
   */
  #isAt(version) {
    const { saved, writes } = this.#outbox;
    return saved.status === "playing" && saved.version === version && !writes.length && this.#isCurrent();
  }
}

/**
 * @param {Draft} draft
 * @param {Draft["by"]} by
 * @returns {Win}
 */
function winOf({ seat }, by) {
  if (by === null || by === "tsumo") return { winner: seat, outcome: by, discarder: null };
  return { winner: seat, outcome: "ron", discarder: by };
}
