/**
 * The entry panel's rows, one for each seat in play, and the breakdown of the hand being entered.
 *
 * @import {Line, ScoredHand, Seat} from "../types.js"
 * @import {Names} from "../words.js"
 * @import {Draft} from "./draft.js"
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { lineContent, windTile } from "../parts.js";
import { arithmetic } from "../words.js";
import { focusOn, isEntered, othersIn } from "./draft.js";
import { earnedBy } from "./picks.js";

/**
 * @param {Draft} draft
 * @param {Record<Seat, ScoredHand>} hands
 * @param {Names} names
 * @param {{seats?: Seat[], counting?: Seat[]}} options Which to show, and whose phones have not finished.
 */
export function handRows(draft, hands, names, { seats = [draft.seat, ...othersIn(draft)], counting = [] }) {
  const headings = [gettext("points"), gettext("fan"), gettext("score")];
  return h(
    "div.hands",
    null,
    h(
      "div.hand-heads",
      { "aria-hidden": true },
      h("span"),
      headings.map((text) => h("span", null, text)),
    ),
    seats.map((seat) => handRow(draft, seat, hands[seat], names[seat], counting.includes(seat))),
  );
}

/**
 * @param {Draft} draft
 * @param {Seat} seat
 * @param {ScoredHand} hand
 * @param {string} name
 * @param {boolean} isCounting
 */
function handRow(draft, seat, hand, name, isCounting) {
  const hasFocus = draft.focus === seat;
  const isMissing = !isEntered(draft.hands[seat]);
  const isBlank = isMissing && !hand.score;
  const note = isCounting ? gettext("counting…") : isBlank ? gettext("not entered") : arithmetic(hand);
  const cell = (/** @type {Draft["field"]} */ field, /** @type {string} */ label) =>
    h(
      "button.cell.number",
      {
        type: "button",
        class: hand[field] === 0 && "muted",
        "aria-label": label,
        "aria-current": hasFocus && draft.field === field && draft.hands[seat].mode === "type",
        onclick: () => focusOn(draft, seat, field),
      },
      hand.basis === "declared_limit" || (isMissing && !hand[field]) ? "–" : hand[field],
    );
  return h(
    "div.hand",
    {
      key: seat,
      class: [hasFocus && "focused", seat === draft.seat && "winner", (isMissing || isCounting) && "missing"],
    },
    h(
      "button.hand-name",
      { type: "button", "aria-current": hasFocus, onclick: () => focusOn(draft, seat) },
      windTile(seat),
      h("span.truncate", null, name),
    ),
    cell("points", gettext("Points of %(name)s: %(points)s", { name, points: hand.points })),
    cell("fan", gettext("Fan of %(name)s: %(fan)s", { name, fan: hand.fan })),
    h(
      "div.hand-score",
      null,
      h("b.number", { class: hand.score === 0 && "muted" }, isBlank ? "–" : number(hand.score)),
      h("small", { class: isCounting ? "counting" : "muted" }, note),
    ),
  );
}

/**
 * In Count, a tap on a line takes back the last pick that earned it.
 * @param {Draft} draft
 * @param {ScoredHand} scored
 */
export function breakdown(draft, scored) {
  const hand = draft.hands[draft.focus];
  const { mode, picks } = hand;
  if (draft.focus !== draft.seat && !isEntered(hand)) {
    const countAsZero = () => Object.assign(hand, { isCounted: true });
    return h("div.lines", null, button(gettext("Nothing to score"), countAsZero));
  }
  const row = (/** @type {Line} */ line) => {
    const index = picks.findLastIndex(
      (pick) => pick === `fishing:${line.key}` || earnedBy(pick, draft.focus).includes(line.key),
    );
    if (mode !== "count" || index < 0) return h("li", null, h("span.line", null, lineContent(line)));
    const props = { type: "button", title: gettext("Take back"), onclick: () => picks.splice(index, 1) };
    return h("li", null, h("button.line", props, lineContent(line), icon("close")));
  };
  return (
    scored.items.length > 0 &&
    h(
      "ul.lines.plain-list",
      { tabindex: 0, "aria-label": gettext("What this hand scores for") },
      scored.items.map(row),
    )
  );
}
