/**
 * The entry panel for one hand, on its player's phone. Each tap goes to the table as it is made.
 *
 * @import {Match} from "../types.js"
 * @import {OpenDeal} from "./link.js"
 * @import {OwnHand} from "./own-seat.js"
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { isEntered } from "../entry/draft.js";
import { panelDialog } from "../entry/frame.js";
import { handPad, scoresOf } from "../entry/hand-pad.js";
import { breakdown, handRows } from "../entry/hands.js";
import { headline } from "../entry/outcome.js";
import { typeKey } from "../entry/type-pad.js";
import { fullDealName, namesAt } from "../words.js";
import { clashWords, isUnsent } from "./shared-hands.js";

/**
 * @param {Match} match
 * @param {OwnHand} own
 * @param {OpenDeal} open
 * @param {boolean} isAway
 */
export function ownHandDialog(match, own, open, isAway) {
  const { draft, sharing } = own;
  const { focus: seat } = draft;
  const hand = draft.hands[seat];
  const names = namesAt(match, match);
  const hide = () => Object.assign(own, { isHidden: true });
  const onescape = () => {
    hide();
    return false;
  };
  const entry = { draft, names, rules: match.rules, isOneHand: true };
  const { deal, reading, result } = scoresOf(entry);
  const { tiles } = deal.hands?.[seat] ?? {};
  const isWaiting = isUnsent(sharing, draft, seat);
  const fault =
    (!isWaiting && sharing.agreed[seat]?.refusal) ||
    reading.detail ||
    (seat === draft.seat &&
      tiles &&
      !tiles.winning &&
      gettext("Tap in your whole hand, and say which tile won."));
  const clash = open.clashes.find(({ seats }) => seats.includes(seat));
  const message =
    (isAway && gettext("No connection. This is sent when it is back, or the tablet can enter your hand.")) ||
    (clash && clashWords(clash, names)) ||
    fault ||
    (own.wasChangedByTable && gettext("The table has changed your hand.")) ||
    (hand.isDone && (isWaiting ? gettext("Sending…") : gettext("The table has your hand.")));
  const isEmptyLoser = seat !== draft.seat && !isEntered(hand);
  const finish = () => Object.assign(hand, { isCounted: true, isDone: true });
  return panelDialog(
    { key: sharing.id, label: gettext("Your hand"), onescape },
    h(
      "section.entry.own-hand",
      { tabindex: -1, onkeydown: (/** @type {KeyboardEvent} */ event) => typeKey(draft, event) },
      h(
        "div.entry-body",
        { tabindex: -1, autofocus: true },
        h(
          "div.entry-head",
          null,
          h("h2", null, h("small.muted", null, fullDealName(match)), headline(draft, names)),
        ),
        handRows(draft, result.hands, names, { seats: [seat] }),
        h("div.pad", null, handPad(entry)),
        !isEmptyLoser && breakdown(draft, result.hands[seat]),
      ),
      h(
        "div.entry-foot",
        null,
        h("div.nets", { role: "status" }, message && h("p.prompt", null, message)),
        button(gettext("Score sheet"), hide, { class: "large" }),
        button(isEmptyLoser ? gettext("Nothing to score") : gettext("Done"), finish, {
          class: "primary large",
          disabled: Boolean(fault) || hand.isDone,
        }),
      ),
    ),
  );
}
