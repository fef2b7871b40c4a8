/**
 * One match's own caps.
 *
 * @import {Caps, Settings} from "../types.js"
 */

import { dialog } from "../../ui/js/controls.js";
import { h, pageData } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay } from "../app.js";
import { isPlain } from "../engine/match.js";
import { choice } from "../parts.js";
import { dotted, limitWords } from "../words.js";

/** For a plain score pad: none, and the two that riichi tables commonly begin with. */
const PLAIN_STACKS = [0, 25_000, 30_000];

/**
 * @param {Caps} settings
 * @returns {Caps}
 */
function capsOf({ starting_stack, limit, limit_fan, half_limit_fan }) {
  return { starting_stack, limit, limit_fan, half_limit_fan };
}

/**
 * @param {Settings} atTable
 * @param {Partial<Caps>} chosen
 * @param {(chosen: Partial<Caps>) => void} onchoose Is given only what differs from the table's own.
 */
export function askCaps(atTable, chosen, onchoose) {
  /** @type {{usual: Caps[], ranges: Record<keyof Caps, [number, number]>}} */
  const { usual, ranges } = pageData("caps");
  const present = capsOf({ ...atTable, ...chosen });
  const caps = { ...present };
  const hasLimit = !isPlain(atTable);
  const offered = hasLimit ? usual : PLAIN_STACKS.map((starting_stack) => ({ ...present, starting_stack }));
  const field = (/** @type {keyof Caps} */ key, /** @type {string} */ label, /** @type {string} */ blank) => {
    const [min, max] = ranges[key];
    const oninput = (/** @type {any} */ { target }) => {
      Object.assign(caps, { [key]: target.value === "" ? null : Number(target.value) });
      // By custom the limit is half the stack.
      if (key === "starting_stack" && hasLimit && caps.limit !== null)
        caps.limit = Math.max(1, Math.floor(caps.starting_stack / 2));
    };
    const most = key === "half_limit_fan" && caps.limit_fan ? caps.limit_fan - 1 : max;
    const box = {
      type: "number",
      inputmode: "numeric",
      min,
      max: most,
      required: !blank,
      placeholder: blank,
    };
    return h(
      "label",
      null,
      h("span.field-label", null, label),
      h("input", { ...box, value: caps[key], oninput }),
    );
  };
  const preset = (/** @type {Caps} */ option) =>
    choice(
      dotted(
        gettext("stack %(stack)s", { stack: number(option.starting_stack) }),
        hasLimit && limitWords(option),
      ),
      JSON.stringify(capsOf(option)) === JSON.stringify(caps),
      () => Object.assign(caps, option),
    );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const differs = (/** @type {[string, unknown]} */ [key, value]) =>
      value !== atTable[/** @type {keyof Caps} */ (key)];
    onchoose(Object.fromEntries(Object.entries(caps).filter(differs)));
    closeOverlay();
  };
  openOverlay(() =>
    dialog(
      {
        title: hasLimit ? gettext("Caps for this match") : gettext("Starting stack"),
        onclose: closeOverlay,
        isUnsaved: JSON.stringify(caps) !== JSON.stringify(present),
      },
      h(
        "form.stack",
        { onsubmit },
        h("div.caps-usual", null, offered.map(preset)),
        h(
          "div.menu",
          null,
          field("starting_stack", gettext("Starting stack"), ""),
          hasLimit && [
            field("limit", gettext("Limit"), gettext("no limit")),
            field("limit_fan", gettext("Limit paid from (fan)"), gettext("never")),
            field("half_limit_fan", gettext("Half limit from (fan)"), gettext("never")),
          ],
        ),
        h(
          "button.button.primary.large",
          null,
          hasLimit ? gettext("Use these caps") : gettext("Use this stack"),
        ),
      ),
    ),
  );
}
