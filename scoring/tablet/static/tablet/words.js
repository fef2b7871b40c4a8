/**
 * Puts keys and numbers into words, so that the entry panel and the score sheet explain a deal alike.
 *
 * @import {Caps, Deal, Match, Payment, Player, Progress, Result, ScoredHand, Seat, Seating} from "./types.js"
 * @typedef {Record<Seat, string>} Names
 * @typedef {Progress & Omit<Seating, "positions">} Turn
 */

import { number, signed } from "../ui/js/format.js";
import { gettext, ngettext, pgettext } from "../ui/js/i18n.js";
import { isPlain } from "./engine/match.js";
import { bySeat, lineOf, others, SEATS, seatsOf } from "./engine/seats.js";

/** @param {Seat} wind */
export function windName(wind) {
  const names = [
    pgettext("wind", "East"),
    pgettext("wind", "South"),
    pgettext("wind", "West"),
    pgettext("wind", "North"),
  ];
  return names[SEATS.indexOf(wind)];
}

/**
 * The player who has this wind: 동가.
 * @param {Seat} seat
 */
export function seatName(seat) {
  const names = [
    pgettext("seat", "East"),
    pgettext("seat", "South"),
    pgettext("seat", "West"),
    pgettext("seat", "North"),
  ];
  return names[SEATS.indexOf(seat)];
}

/** @param {Seat} wind */
export function roundName(wind) {
  return gettext("%(wind)s round", { wind: windName(wind) });
}

/**
 * East 2, or 동2국.
 * @param {Turn} deal
 */
export function dealName(deal) {
  const values = { wind: windName(deal.round_wind), number: (deal.passes % lineOf(deal).length) + 1 };
  return gettext("%(wind)s %(number)s", values);
}

/** @param {Turn} deal */
export function fullDealName(deal) {
  return dotted(dealName(deal), deal.repeats > 0 && repeatsName(deal.repeats));
}

/** @param {number} count */
export function repeatsName(count) {
  return gettext("repeat %(count)s", { count });
}

/** @param {number} rounds */
export function lengthName(rounds) {
  return rounds === 1 ? gettext("East only") : ngettext("%(count)s round", "%(count)s rounds", rounds);
}

/**
 * Returns the name of anyone who sits or has sat in the match.
 * @param {Match} match
 * @param {string} id
 */
export function playerName(match, id) {
  return [...match.players, ...match.former_players].find((player) => player.id === id)?.label ?? "";
}

/**
 * The name beside a total, which says whose result it is. A match kept by an older release lacks it.
 * @param {Player} player
 */
export function seatLabel({ seat_label, label }) {
  return seat_label ?? label;
}

/**
 * @param {Match} match
 * @param {Pick<Seating, "seats">} seating
 */
export function namesAt(match, { seats }) {
  return bySeat((seat) => playerName(match, seats[seat]), seatsOf(seats));
}

/**
 * @param {Deal} deal
 * @param {Names} names
 */
export function outcomeWords({ winner, discarder, offender, liable, net }, names) {
  if (net) return typedWords(net, names);
  if (offender) return gettext("False win by %(name)s", { name: names[offender] });
  if (!winner) return pgettext("outcome", "Draw");
  return dotted(
    discarder
      ? gettext("%(winner)s wins off %(discarder)s", { winner: names[winner], discarder: names[discarder] })
      : gettext("%(winner)s wins by self-draw", { winner: names[winner] }),
    liable && gettext("%(name)s is liable", { name: names[liable] }),
  );
}

/**
 * @param {Partial<Record<Seat, number>>} net
 * @param {Names} names
 */
function typedWords(net, names) {
  const [payers, payees] = [-1, 1].map((sign) =>
    seatsOf(net).flatMap((seat) => (Math.sign(net[seat] ?? 0) === sign ? [names[seat]] : [])),
  );
  return payers.length ? `${payers.join(", ")} → ${payees.join(", ")}` : gettext("Nobody pays.");
}

/**
 * A whole deal in one line, with every hand that scored.
 * @param {Deal} deal
 * @param {Pick<Result, "hands">} result
 * @param {Names} names
 */
export function dealWords(deal, { hands }, names) {
  const typed = seatsOf(names).filter((seat) => deal.net?.[seat]);
  if (typed.length) return dotted(...typed.map((seat) => `${names[seat]} ${signed(deal.net?.[seat] ?? 0)}`));
  const worth = (/** @type {ScoredHand} */ hand) =>
    hand.basis === "declared_limit" ? gettext("Limit") : worthWords(hand);
  const seats = deal.winner
    ? [deal.winner, ...others(deal.winner, seatsOf(names)).filter((seat) => hands[seat].score)]
    : [];
  return dotted(outcomeWords(deal, names), ...seats.map((seat) => `${names[seat]} ${worth(hands[seat])}`));
}

/**
 * A deal on the sheet, by its name and in one line.
 * @param {Match} match
 * @param {import("./types.js").PlayedDeal} deal
 */
export function playedDealWords(match, deal) {
  return `${fullDealName(deal)}: ${dealWords(deal.entered, deal, namesAt(match, deal))}`;
}

/**
 * "4 points, 1 fan", leaving out a part that is 0.
 * @param {{points: number, fan: number, at_least?: number}} value
 */
export function worthWords({ points, fan, at_least }) {
  const inPoints =
    (points > 0 || !(fan || at_least)) && ngettext("%(count)s point", "%(count)s points", points);
  const fixed = at_least && gettext("at least %(score)s", { score: number(at_least) });
  return [inPoints, fan > 0 && fanWords(fan), fixed].filter(Boolean).join(", ");
}

/** @param {number} fan */
export function fanWords(fan) {
  return gettext("%(fan)s fan", { fan });
}

/**
 * How points and fan became the score. Empty where the score is just the points.
 * @param {ScoredHand} hand
 */
export function arithmetic({ points, rounded_points, fan, doubled, score, basis }) {
  if (basis === "declared_limit") return gettext("the limit, uncounted");
  if (basis === "fixed_score") return gettext("a fixed score");
  if (basis === "fishing") return gettext("one tile short");
  if (basis === "limit_hand") return gettext("a limit hand");
  if (basis === "limit_fan") return gettext("%(fan)s fan is the limit", { fan });
  if (basis === "half_limit") return gettext("%(fan)s fan is half the limit", { fan });
  const rounded = points === rounded_points ? `${points}` : `${points} → ${rounded_points}`;
  const steps = fan > 0 ? `${rounded} × ${number(2 ** fan)}` : rounded;
  if (basis === "capped" && doubled < score)
    return gettext("%(steps)s, capped", { steps: gettext("a fixed score") });
  if (basis === "capped") return gettext("%(steps)s, capped", { steps });
  if (score !== doubled) return gettext("%(steps)s, rounded", { steps });
  return score === points && fan === 0 ? "" : steps;
}

/**
 * @param {Payment} payment
 * @param {Deal} deal
 * @param {Record<Seat, ScoredHand>} hands
 */
export function paymentWords({ from, to, reason, shares }, deal, hands) {
  if (reason === "false_win") return gettext("false win");
  const forEast = (/** @type {string} */ amount) => gettext("%(amount)s × 2 for East", { amount });
  if (reason === "settlement") {
    const gap = `${number(hands[to].score)} − ${number(hands[from].score)}`;
    return shares[0].factor > 1 ? forEast(`(${gap})`) : gap;
  }
  const score = number(shares[0].base);
  const doubled = shares.filter(({ factor }) => factor > 1).length;
  const plain = shares.filter(({ factor }) => factor === 1).map(() => score);
  const east = doubled > 1 ? `${doubled} × ${score}` : score;
  const sum = [...plain, ...(doubled ? [forEast(east)] : [])].join(" + ");
  if (deal.liable) return gettext("liable: %(sum)s", { sum });
  return deal.discarder ? gettext("ron: %(sum)s", { sum }) : gettext("self-draw: %(sum)s", { sum });
}

/** @param {Caps & {counts_hands?: boolean}} caps */
export function limitWords(caps) {
  if (isPlain(caps)) return "";
  const { limit, limit_fan } = caps;
  if (limit === null) return gettext("no limit");
  const values = { limit: number(limit), fan: limit_fan ?? "" };
  return limit_fan === null
    ? gettext("limit %(limit)s", values)
    : gettext("limit %(limit)s from %(fan)s fan", values);
}

/** @param {Match} match */
export function statusWords(match) {
  if (match.status === "void") return dotted(gettext("Void: this match does not count"), match.void_reason);
  if (match.status === "playing") return gettext("Next deal: %(deal)s", { deal: fullDealName(match) });
  return {
    rounds: gettext("All rounds played"),
    below_zero: gettext("Ended by a total below zero"),
    time: gettext("Ended by the clock"),
    players: match.totals_typed ? gettext("Final totals typed") : gettext("Finished early"),
  }[match.ended_by ?? "rounds"];
}

/** @param {Match} match */
export function dealerWords(match) {
  return match.status === "playing" && gettext("%(name)s deals", { name: playerName(match, match.seats.E) });
}

/**
 * The highest score; among limit hands, the most fan.
 * @param {Match} match
 */
export function bestHandWords(match) {
  const wins = match.deals.flatMap((deal) => {
    const { winner } = deal.entered;
    return winner ? [{ deal, id: deal.seats[winner], ...deal.hands[winner] }] : [];
  });
  const [best] = wins.sort((a, b) => b.score - a.score || b.fan - a.fan);
  if (!best) return null;
  const values = { name: playerName(match, best.id), score: number(best.score), deal: dealName(best.deal) };
  const yaku = best.items.filter(({ fan }) => fan > 0).map(({ name }) => name);
  return dotted(gettext("Best hand: %(name)s, %(score)s in %(deal)s", values), yaku.join(", "));
}

/** @param {(string | false | null | undefined)[]} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}
