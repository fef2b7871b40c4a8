/**
 * How the deal ended.
 *
 * @import {Seat} from "../types.js"
 * @import {Names} from "../words.js"
 * @import {Draft} from "./draft.js"
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { seatsOf } from "../engine/seats.js";
import { choice, choices } from "../parts.js";
import { othersIn, setSubject } from "./draft.js";

/**
 * @param {Draft} draft
 * @param {Names} names
 */
export function howWon(draft, names) {
  const option = (/** @type {Draft["by"]} */ by, /** @type {string} */ label) =>
    choice(h("span.two-lines", null, label), draft.by === by, () => Object.assign(draft, { by }));
  return h(
    "div.how-won",
    { role: "group", "aria-label": gettext("How it was won"), class: draft.by === null && "asking" },
    option("tsumo", gettext("Self-draw")),
    othersIn(draft).map((seat) => option(seat, gettext("Off %(name)s", { name: names[seat] }))),
  );
}

/**
 * The rarer outcomes, and a way to put right a wrong first tap.
 * @param {Draft} draft
 * @param {Names} names
 * @param {(() => unknown) | false} [typeInstead]
 */
export function outcomePad(draft, names, typeInstead) {
  const isWin = draft.event === "win";
  const subject = (/** @type {Seat} */ seat) =>
    choice(names[seat], draft.seat === seat, () => setSubject(draft, seat));
  return h(
    "div.outcome-pad.stack",
    null,
    choices(gettext("What happened"), draft, "event", [
      ["win", pgettext("outcome", "Win")],
      ["false_win", pgettext("outcome", "False win")],
      ["draw", pgettext("outcome", "Draw")],
    ]),
    typeInstead && button(gettext("Two winners, or a fine: type the payments"), typeInstead),
    draft.event !== "draw" &&
      h(
        "fieldset.choices",
        { key: "subject" },
        h("legend.field-label", null, isWin ? gettext("Who won") : gettext("Who called it")),
        h("div.row", null, seatsOf(draft.hands).map(subject)),
      ),
    isWin && [
      choices(gettext("Who is liable"), draft, "liable", [
        [null, gettext("Nobody")],
        ...othersIn(draft).map((seat) => /** @type {[Seat, string]} */ ([seat, names[seat]])),
      ]),
      h(
        "p.help",
        null,
        gettext("A player who fed an obvious big hand pays for everyone, and the losers do not settle."),
      ),
      button(gettext("Back to the hands"), () => Object.assign(draft, { showing: undefined })),
    ],
  );
}

/**
 * @param {Draft} draft
 * @param {Names} names
 */
export function headline({ event, seat }, names) {
  if (event === "draw") return pgettext("outcome", "Draw");
  const name = names[seat];
  return event === "win"
    ? pgettext("deal", "%(name)s wins", { name })
    : gettext("False win by %(name)s", { name });
}
