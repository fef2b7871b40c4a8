/**
 * What each player must score to take the lead.
 *
 * @import {Match, Seat} from "../types.js"
 */

import { dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay } from "../app.js";
import { scoreToLead } from "../engine/lead.js";
import { isPlain, seating } from "../engine/match.js";
import { bySeat, others, seatsOf } from "../engine/seats.js";
import { remainingMs } from "../sync/clock.js";
import { namesAt } from "../words.js";

/**
 * For a player's panel, in the last round or the last deal on the clock.
 * @param {Match} match
 * @param {Seat} seat
 */
export function leadLine(match, seat) {
  const isLate = match.passes >= match.players.length * (match.rules.rounds - 1) || remainingMs(match) === 0;
  const totals = totalsOf(match);
  if (!isLate || isPlain(match.rules) || !isBehind(match, totals[seat])) return null;
  const tsumo = leastToLead(match, seat);
  if (tsumo !== null) return gettext("to lead: self-draw %(score)s", { score: number(tsumo) });
  const [leader] = others(seat, seatsOf(totals)).sort((a, b) => totals[b] - totals[a]);
  const ron = leastToLead(match, seat, leader);
  return (
    ron &&
    gettext("to lead: %(score)s off %(name)s", { score: number(ron), name: namesAt(match, match)[leader] })
  );
}

/** @param {Match} match */
export function leadDialog(match) {
  const totals = totalsOf(match);
  const names = namesAt(match, match);
  const way = (/** @type {Seat} */ seat, /** @type {Seat | undefined} */ discarder) => {
    const score = leastToLead(match, seat, discarder);
    return h(
      "div",
      null,
      h(
        "dt.muted.truncate",
        null,
        discarder ? gettext("Off %(name)s", { name: names[discarder] }) : gettext("Self-draw"),
      ),
      h("dd", null, score === null ? gettext("out of reach") : number(score)),
    );
  };
  const chasers = seatsOf(totals)
    .filter((seat) => isBehind(match, totals[seat]))
    .sort((a, b) => totals[b] - totals[a]);
  return dialog(
    { key: "lead", title: gettext("To take the lead"), onclose: closeOverlay },
    h("p.muted", null, gettext("The least score that wins the lead in this deal, before the losers settle.")),
    !chasers.length && h("p", null, gettext("Nobody at the table is behind: any win takes the lead.")),
    chasers.map((seat) => [
      h("h3", null, names[seat]),
      h(
        "dl.lead-ways",
        null,
        [undefined, ...others(seat, seatsOf(totals))].map((discarder) => way(seat, discarder)),
      ),
    ]),
  );
}

/** @param {Match} match */
function totalsOf(match) {
  const { positions } = seating(match);
  return bySeat((seat) => match.players[positions[seat]].total, seatsOf(positions));
}

/**
 * @param {Match} match
 * @param {Seat} winner
 * @param {Seat} [discarder]
 */
function leastToLead(match, winner, discarder) {
  const waiting = match.players.filter(({ id }) => match.waiting?.includes(id)).map(({ total }) => total);
  return scoreToLead(totalsOf(match), winner, discarder, match.rules, waiting);
}

/**
 * @param {Match} match
 * @param {number} total
 */
function isBehind({ players }, total) {
  return players.some((player) => player.total > total);
}
