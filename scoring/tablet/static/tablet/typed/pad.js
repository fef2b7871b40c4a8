/**
 * The screen on which amounts are typed: a row for each player, a keypad, and what still stops the save.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {TypedDraft} from "./figures.js"
 *
 * @typedef {object} Frame What the caller decides, whatever is being typed.
 * @property {TypedDraft} draft
 * @property {string} title
 * @property {Child} [clock]
 * @property {Child} [tools] Beside the title.
 * @property {string | false} [warning]
 * @property {number} [edge] The edge of the screen that it faces.
 * @property {() => unknown} oncancel
 *
 * @typedef {object} Content
 * @property {string} heading
 * @property {Child} rows
 * @property {Child} [options] Below the rows.
 * @property {boolean} [hasSignKey]
 * @property {(number | null)[]} figures
 * @property {string | false} obstacle Why the figures cannot be saved yet.
 * @property {string | false} [note] Said in its place, if they can.
 * @property {{label: string, run: () => unknown}} save
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { discardFooter, panelDialog } from "../entry/frame.js";
import { eraseDigit, focusOn, MAX_AMOUNT, typeDigits } from "./figures.js";

const DIGIT_KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "00", "000"];

/**
 * @param {Frame} frame
 * @param {Content} content
 */
export function padDialog(frame, content) {
  const { draft, title, clock, tools, warning, edge, oncancel } = frame;
  const onescape = () => {
    const stays = draft.rows.some(({ amount }) => amount);
    if (stays) draft.showing = draft.showing === "discard" ? undefined : "discard";
    else oncancel();
    return stays;
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return;
    if (/^\d$/.test(key)) typeDigits(draft, key);
    if (key === "Backspace") eraseDigit(draft);
    if (key === "-" && content.hasSignKey) changeSign(draft);
  };
  const heading = h("h2", null, h("small.muted", null, title, " ", clock), content.heading);
  const body = h(
    "div.typed-body",
    { tabindex: -1, autofocus: true },
    h("div.typed-head", null, heading, tools),
    h(
      "div.typed-rows",
      null,
      warning && h("p.notice.warning", { role: "alert" }, warning),
      content.rows,
      content.options,
    ),
    keypad(draft, content.hasSignKey),
  );
  return panelDialog(
    { key: "typed", label: content.heading, edge, onescape },
    h("section.entry", { onkeydown }, body, footer(frame, content)),
  );
}

/**
 * A figure that filled itself in is drawn fainter than one that was typed.
 * @param {TypedDraft} draft
 * @param {number} index
 * @param {string} name
 * @param {string} text
 */
export function amountCell(draft, index, name, text) {
  return h(
    "button.amount.number",
    {
      type: "button",
      class: draft.rows[index].amount === null && "filled",
      "aria-label": `${name}: ${text}`,
      "aria-current": draft.focus === index,
      onclick: () => focusOn(draft, index),
    },
    text,
  );
}

/**
 * @param {TypedDraft} draft
 * @param {boolean} [hasSignKey]
 */
function keypad(draft, hasSignKey) {
  const key = (/** @type {Child} */ label, /** @type {() => unknown} */ onclick, props = {}) =>
    h("button.key", { type: "button", onclick, ...props }, label);
  const next = () => focusOn(draft, (draft.focus + 1) % draft.rows.length);
  return h(
    "div.amount-keys",
    null,
    DIGIT_KEYS.map((digits) => key(digits, () => typeDigits(draft, digits))),
    key(icon("backspace"), () => eraseDigit(draft), {
      class: "amount-erase",
      "aria-label": gettext("Erase"),
    }),
    hasSignKey &&
      key("+/−", () => changeSign(draft), { class: "amount-sign", "aria-label": gettext("Change the sign") }),
    key(gettext("Next player"), next, { class: "amount-next" }),
  );
}

/** @param {TypedDraft} draft */
function changeSign({ rows, focus }) {
  rows[focus].sign = rows[focus].sign < 0 ? 1 : -1;
}

/**
 * @param {Frame} frame
 * @param {Content} content
 */
function footer({ draft, oncancel }, { figures, obstacle, note, save }) {
  if (draft.showing === "discard") return discardFooter(draft, oncancel);
  const isTooLarge = figures.some((figure) => Math.abs(figure ?? 0) > MAX_AMOUNT);
  const message =
    isTooLarge || draft.showing === "too_large"
      ? gettext("Too large: the most is %(most)s.", { most: number(MAX_AMOUNT) })
      : obstacle || note;
  return h(
    "div.entry-foot",
    null,
    h("div.nets", { role: "status" }, message && h("p.prompt", null, message)),
    button(gettext("Cancel"), oncancel, { class: "large" }),
    button(save.label, save.run, {
      class: "primary large",
      "data-once": true,
      disabled: isTooLarge || Boolean(obstacle),
    }),
  );
}
