/**
 * The fifth and sixth players, who wait for a chair.
 *
 * @import {Match} from "../types.js"
 */

import { swatch } from "../../ui/js/chart.js";
import { h } from "../../ui/js/dom.js";
import { number, place } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { playerName, seatLabel } from "../words.js";

/**
 * For the middle of the flat table, whose four sides are taken.
 * @param {Match} match
 */
export function waitingList(match) {
  const item = (/** @type {string} */ id) => {
    const position = match.players.findIndex((player) => player.id === id);
    const player = match.players[position];
    return h(
      "li",
      { key: id },
      h("span.muted", null, match.status === "playing" ? waitingWords(match, id) : place(player.place)),
      h("b.truncate", null, seatLabel(player)),
      swatch(position),
      h("b.total.number", null, number(player.total)),
    );
  };
  return match.waiting?.length ? h("ul.waiting-list.plain-list", null, match.waiting.map(item)) : null;
}

/**
 * @param {Match} match
 * @param {string} id
 */
export function waitingWords({ waiting }, id) {
  return waiting?.[0] === id ? gettext("Waiting, next in") : gettext("Waiting");
}

/**
 * Who leaves and who takes that chair, from the pass until the next deal is saved.
 * @param {Match} match
 */
export function changeoverNotice(match) {
  const last = match.deals.at(-1);
  const hasChangedOver = last?.waiting?.includes(match.seats.N) && match.waiting?.includes(last.seats.E);
  if (!last || !hasChangedOver || match.status !== "playing") return null;
  const names = { leaving: playerName(match, last.seats.E), joining: playerName(match, match.seats.N) };
  const words = gettext("%(leaving)s leaves, and %(joining)s takes that chair.", names);
  return h("p.changeover", { role: "status" }, words);
}
