/**
 * Type: our own keypad for points and fan.
 *
 * @import {Child, Props} from "../../ui/js/dom.js"
 * @import {Rules} from "../types.js"
 * @import {Draft} from "./draft.js"
 */

import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { choice } from "../parts.js";
import { eraseDigit, focusOn, othersIn, setField, typeDigit } from "./draft.js";

const QUICK_FAN = [0, 1, 2, 3, 4, 5];

/**
 * @param {Draft} draft
 * @param {Rules} rules
 * @param {boolean} hasNext Whether there are other hands to go on to.
 */
export function typePad(draft, rules, hasNext) {
  const hand = draft.hands[draft.focus];
  const winnersHand = draft.hands[draft.seat];
  const digit = (/** @type {number} */ value) =>
    key(value, () => typeDigit(draft, value), { class: `digit-${value}` });
  const setFan = (/** @type {number} */ fan) => () => setField(draft, "fan", fan);
  const toggleLimit = () => Object.assign(winnersHand, { limit: !winnersHand.limit });
  const isMore = hand.fan >= QUICK_FAN.length;
  return h(
    "div.type-pad",
    null,
    h(
      "div.keys",
      null,
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(digit),
      key(icon("backspace"), () => eraseDigit(draft), { class: "erase", "aria-label": gettext("Erase") }),
      key([gettext("Limit"), rules.limit !== null && h("small", null, number(rules.limit))], toggleLimit, {
        class: "limit",
        "aria-pressed": hand === winnersHand && hand.limit,
        disabled: hand !== winnersHand || rules.limit === null,
      }),
      hasNext &&
        key(gettext("Next hand"), () => focusOn(draft, othersIn(draft, draft.focus)[0]), { class: "next" }),
    ),
    h(
      "fieldset.fan-keys",
      null,
      h("legend.muted", null, gettext("fan")),
      QUICK_FAN.map((fan) => choice(fan, hand.fan === fan && !hand.limit, setFan(fan))),
      choice(isMore ? `${hand.fan}+` : "+", isMore, setFan(hand.fan + 1), {
        "aria-label": gettext("One more fan"),
      }),
    ),
  );
}

/**
 * A real keyboard types too.
 * @param {Draft} draft
 * @param {KeyboardEvent} event
 */
export function typeKey(draft, event) {
  if (draft.hands[draft.focus].mode !== "type" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\d$/.test(event.key)) typeDigit(draft, Number(event.key));
  if (event.key === "Backspace") eraseDigit(draft);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} props
 */
function key(label, onclick, props) {
  return h("button.key", { type: "button", onclick, ...props }, label);
}
