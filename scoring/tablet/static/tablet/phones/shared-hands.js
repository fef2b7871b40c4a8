/**
 * A draft's hands, as they pass to and from the open deal.
 *
 * @import {Draft, HandDraft} from "../entry/draft.js"
 * @import {Rules, Seat} from "../types.js"
 * @import {Names} from "../words.js"
 * @import {Clash, Put, SharedHand} from "./link.js"
 *
 * @typedef {object} Sharing What a device keeps beside its draft. It is plain data too.
 * @property {string} id The open deal's.
 * @property {Partial<Record<Seat, Agreed>>} agreed
 *
 * @typedef {object} Agreed A hand as this device last sent or took it.
 * @property {number} revision
 * @property {string | null} content Null while it is unknown whether the last one sent was stored.
 * @property {string} [refusal] Why the server would not have that content.
 */

import { gettext } from "../../ui/js/i18n.js";
import { tileName } from "../../ui/js/tiles.js";
import { isEntered, setHand, toDeal } from "../entry/draft.js";

/**
 * Whether a hand was changed here since it was last sent or taken.
 * @param {Sharing} sharing
 * @param {Draft} draft
 * @param {Seat} seat
 */
export function isUnsent(sharing, draft, seat) {
  return contentOf(draft.hands[seat]) !== agreedAt(sharing, seat).content;
}

/**
 * Takes a newer hand from the open deal, unless this device is to keep its own and send that instead.
 * @param {Sharing} sharing
 * @param {Draft} draft
 * @param {Seat} seat
 * @param {{shared: SharedHand | undefined, rules: Rules, keepsOwn: boolean}} options
 * @returns {boolean} Whether it was taken.
 */
export function takeHand(sharing, draft, seat, { shared, rules, keepsOwn }) {
  const agreed = agreedAt(sharing, seat);
  if (!shared || shared.revision <= agreed.revision) return false;
  sharing.agreed[seat] = { ...agreed, revision: shared.revision };
  if (keepsOwn) return false;
  const { mode } = draft.hands[seat];
  setHand(draft, seat, shared.hand, rules);
  const hand = Object.assign(draft.hands[seat], {
    isCounted: shared.done,
    isDone: shared.done,
    isFromPhone: shared.from_phone,
    isUsualMode: true,
  });
  if (!Object.keys(shared.hand).length) hand.mode = mode;
  sharing.agreed[seat] = { revision: shared.revision, content: contentOf(hand) };
  return true;
}

/**
 * @param {Sharing} sharing
 * @param {Draft} draft
 * @param {Seat} seat
 * @param {{rules: Rules, done: boolean}} options
 * @returns {Put}
 */
export function putHand(sharing, draft, seat, { rules, done }) {
  const { revision } = agreedAt(sharing, seat);
  const content = contentOf(draft.hands[seat]);
  const agree = (/** @type {Agreed} */ agreed) => Object.assign(sharing.agreed, { [seat]: agreed });
  agree({ revision, content: null });
  return {
    route: `open-deals/${sharing.id}/hands/${seat}/`,
    body: { hand: toDeal(draft, rules).hands?.[seat] ?? {}, done, revision },
    onstored: () => agree({ revision: revision + 1, content }),
    // The next read explains a conflict. Any other refusal stands until the hand is changed.
    onrefused: ({ status, message }) => status !== 409 && agree({ revision, content, refusal: message }),
  };
}

/**
 * @param {Clash} clash
 * @param {Names} names
 */
export function clashWords({ tile, seats }, names) {
  const facts = { tile: tileName(tile), names: seats.map((seat) => names[seat]).join(", ") };
  return /[ft]/.test(tile)
    ? gettext("There is only one %(tile)s. Check these hands: %(names)s.", facts)
    : gettext("That makes a fifth %(tile)s. Check these hands: %(names)s.", facts);
}

/**
 * @param {Sharing} sharing
 * @param {Seat} seat
 * @returns {Agreed}
 */
function agreedAt({ agreed }, seat) {
  return agreed[seat] ?? { revision: 0, content: "" };
}

/** @param {HandDraft} hand */
function contentOf(hand) {
  const { mode, points, fan, limit, picks, rack, isDone } = hand;
  return isEntered(hand) ? JSON.stringify([mode, points, fan, limit, picks, rack, isDone]) : "";
}
