/**
 * Pieces that several screens draw alike.
 *
 * @import {Child, Props} from "../ui/js/dom.js"
 * @import {Deal, Line, Match, Result, Seat} from "./types.js"
 * @import {Names} from "./words.js"
 */

import { lineChart } from "../ui/js/chart.js";
import { button } from "../ui/js/controls.js";
import { byId, h } from "../ui/js/dom.js";
import { duration, number, signed, tone } from "../ui/js/format.js";
import { gettext } from "../ui/js/i18n.js";
import { icon } from "../ui/js/icons.js";
import { tile, tiles } from "../ui/js/tiles.js";
import { redraw } from "./app.js";
import { runningTotals } from "./engine/match.js";
import { SEATS, seatsOf } from "./engine/seats.js";
import { isPaused, remainingMs } from "./sync/clock.js";
import { paymentWords, seatLabel, worthWords } from "./words.js";

/** @param {Seat} wind */
export function windCode(wind) {
  return `${SEATS.indexOf(wind) + 1}z`;
}

/** @param {Seat} seat */
export function windTile(seat) {
  return tile(windCode(seat), seat === "E" && "dealer");
}

/** @param {number} amount */
export function change(amount) {
  return h("span.change.number", { class: tone(amount) }, signed(amount));
}

/**
 * A button that shows whether it is chosen.
 * @param {Child} label
 * @param {boolean} isChosen
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function choice(label, isChosen, onclick, props) {
  return button(label, onclick, { "aria-pressed": isChosen, ...props });
}

/**
 * A row of buttons, of which one sets a property.
 * @template {object} T
 * @template {keyof T} K
 * @param {string} label
 * @param {T} target
 * @param {K} key
 * @param {[T[K], Child][]} options
 */
export function choices(label, target, key, options) {
  const buttons = options.map(([value, text]) =>
    choice(text, target[key] === value, () => Object.assign(target, { [key]: value })),
  );
  return h("fieldset.choices", null, h("legend.field-label", null, label), h("div.row", null, buttons));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string[][]} options Each a value and its text.
 * @param {(value: string) => unknown} onchoose
 */
export function select(label, value, options, onchoose) {
  return h(
    "label.field",
    null,
    h("span.field-label", null, label),
    h(
      "select",
      { value, oninput: (/** @type {any} */ event) => onchoose(event.target.value) },
      options.map(([key, text]) => h("option", { value: key }, text)),
    ),
  );
}

/** @param {string | null | undefined} message */
export function errorNotice(message) {
  return message && h("p.notice.error", { role: "alert" }, message);
}

/**
 * What to do about a 401.
 * @param {boolean} isTablet
 */
export function signedOutNotice(isTablet) {
  const { login, pairCode } = byId("app").dataset;
  const [text, label, href] = isTablet
    ? [
        gettext("This tablet is no longer paired. Ask staff for a new code."),
        gettext("Type a pairing code"),
        pairCode,
      ]
    : [gettext("You are signed out."), gettext("Sign in"), `${login}?next=${location.pathname}`];
  const kept = gettext("Anything not yet saved stays on this device.");
  return h("p.notice.error", { role: "alert" }, `${text} ${kept} `, h("a", { href }, label));
}

/**
 * Who pays whom, and why.
 * @param {Deal} deal
 * @param {Result} result
 * @param {Names} names
 */
export function paymentList(deal, { payments, hands, net }, names) {
  const typed = deal.net ? seatsOf(net).filter((seat) => net[seat]) : [];
  if (typed.length) {
    const row = (/** @type {Seat} */ seat) =>
      h("li", null, h("span.truncate", null, names[seat]), change(net[seat]), h("span.reason"));
    return h("ul.payments.plain-list", { "aria-label": gettext("Payments") }, typed.map(row));
  }
  if (!payments.length) return h("p.muted", null, gettext("Nobody pays."));
  const rows = payments.map((payment) =>
    h(
      "li",
      null,
      h(
        "span.payers",
        null,
        h("span.truncate", null, names[payment.from]),
        h("span", null, " → "),
        h("span.truncate", null, names[payment.to]),
      ),
      h("b.number", null, number(payment.amount)),
      h("span.reason.muted", null, paymentWords(payment, deal, hands)),
    ),
  );
  return h("ul.payments.plain-list", { "aria-label": gettext("Payments") }, rows);
}

/**
 * One line of a hand's breakdown, with the tiles that earned it.
 * @param {Line} line
 */
export function lineContent(line) {
  return [
    h("span", null, line.count > 1 ? `${line.name} × ${line.count}` : line.name),
    line.tiles?.map((group) => tiles(group)),
    h("b.number", null, worthWords(line)),
  ];
}

/**
 * @param {Match} match
 * @param {{axis?: boolean, width?: number, height?: number, steps?: number}} shape
 */
export function totalsChart(match, shape) {
  const { players, rules } = match;
  const totals = runningTotals(match);
  if (match.totals_typed) totals.push(players.map(({ total }) => total));
  return lineChart({
    label: gettext("The totals after each deal"),
    series: players.map((player, position) => ({
      name: seatLabel(player),
      values: totals.map((row) => row[position]),
    })),
    baseline: rules.starting_stack,
    ...shape,
  });
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let tick;

/**
 * The time left in a timed match. It keeps itself running for as long as it is drawn.
 * @param {Match} match
 * @param {string} [whenUp]
 */
export function clockView(match, whenUp = gettext("Time is up: this deal is the last")) {
  const ms = remainingMs(match);
  if (ms === null) return isPaused(match) && h("span.clock", null, icon("clock"), gettext("Paused"));
  clearTimeout(tick);
  if (ms > 0) tick = setTimeout(redraw, ms % 1000 || 1000);
  const text = ms > 0 ? duration(ms) : whenUp;
  return h("span.clock", { role: "timer", class: ms === 0 && "loss" }, icon("clock"), text);
}
