/**
 * One player's panel at the table.
 *
 * @import {Match, Seat} from "../types.js"
 */

import { swatch } from "../../ui/js/chart.js";
import { h } from "../../ui/js/dom.js";
import { number, place } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { changesOf, seating } from "../engine/match.js";
import { seatOf } from "../engine/seats.js";
import { change, windTile } from "../parts.js";
import { dotted, playerName, repeatsName, seatLabel, seatName } from "../words.js";
import { leadLine } from "./lead.js";
import { waitingWords } from "./waiting.js";

/**
 * @param {Match} match
 * @param {number} position
 * @param {{showsPayments: boolean, onwin: ((seat: Seat) => void) | null}} options
 */
export function seatPanel(match, position, { showsPayments, onwin }) {
  const player = match.players[position];
  const isPlaying = match.status === "playing";
  const seat = seatOf(seating(match).positions, position);
  const isDealer = isPlaying && seat === "E";
  const last = match.deals.at(-1);
  const total = number(player.total);
  const lastChange =
    isPlaying || showsPayments
      ? last && changesOf(last)[position]
      : player.total - match.rules.starting_stack;
  const owed = showsPayments && owedLine(match, position);
  const inPlay = seat ? !showsPayments && leadLine(match, seat) : waitingWords(match, player.id);
  const aside = owed || (isPlaying && inPlay);
  const onclick = seat && onwin && (() => onwin(seat));
  return h(
    onclick ? "button.seat" : "div.seat",
    {
      class: [
        isDealer && "dealing",
        !isPlaying && player.place === 1 && "leading",
        isPlaying && !seat && "waiting",
      ],
      style: { "--digits": total.length + number(lastChange ?? 0).length / 2 },
      ...(onclick && { type: "button", onclick }),
    },
    h(
      "span.seat-head",
      null,
      isPlaying && seat
        ? [windTile(seat), h("span.visually-hidden", null, seatName(seat))]
        : h("span.medal", { "aria-hidden": true }, isPlaying ? icon("clock") : player.place),
      h("b.seat-name.truncate", null, seatLabel(player)),
      swatch(position),
      isDealer &&
        h(
          "span.badge.gold",
          null,
          dotted(gettext("Dealer"), match.repeats > 0 && repeatsName(match.repeats)),
        ),
    ),
    h(
      "span.seat-figures",
      null,
      h("span.total.number", null, total),
      lastChange !== undefined && change(lastChange),
    ),
    h(
      "span.seat-foot",
      null,
      (last || match.totals_typed) && !owed && h("span.standing", null, standing(match, position)),
      h("span.aside.truncate", null, aside),
    ),
  );
}

/**
 * @param {Match} match
 * @param {number} position
 */
function standing({ players }, position) {
  const player = players[position];
  const gap =
    player.total - Math.max(...players.filter((other) => other !== player).map(({ total }) => total));
  const values = { gap: number(Math.abs(gap)) };
  return dotted(
    place(player.place),
    gap > 0 && gettext("%(gap)s ahead", values),
    gap < 0 && gettext("%(gap)s behind", values),
  );
}

/**
 * What this player hands over for the last deal.
 * @param {Match} match
 * @param {number} position
 */
function owedLine(match, position) {
  const deal = match.deals[match.deals.length - 1];
  const owed = deal.payments.filter(({ from }) => deal.positions[from] === position);
  const parts = owed.map(({ to, amount }) => `${playerName(match, deal.seats[to])} ${number(amount)}`);
  return owed.length > 0 && gettext("pays %(payments)s", { payments: dotted(...parts) });
}
