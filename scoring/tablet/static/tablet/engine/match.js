/**
 * The order of play: a match after one more deal, or one fewer.
 *
 * @import {Deal, Match, PlayedDeal, Progress, ReadHands, Seat, Seating, Settings} from "../types.js"
 */

import { scoreDeal } from "./score.js";
import { bySeat, lineOf, SEATS, seatOf, seatsOf } from "./seats.js";

/**
 * @param {Progress} progress
 * @param {Deal} deal
 * @param {Settings} settings
 * @returns {Progress}
 */
export function progressAfter({ passes, repeats }, deal, settings) {
  const mayRepeat = settings.max_repeats === null || repeats < settings.max_repeats;
  const stays = mayRepeat && dealerStays(deal, settings);
  return stays ? { passes, repeats: repeats + 1 } : { passes: passes + 1, repeats: 0 };
}

/**
 * Who has which wind once the deal has passed so often.
 * @param {Match} match
 * @param {number} [passes]
 * @returns {Seating}
 */
export function seating({ chairs, players, ...match }, passes = match.passes) {
  const line = chairs.map((_, index) => chairs[(passes + index) % chairs.length]);
  const ids = line.map((position) => players[position].id);
  const inPlay = SEATS.slice(0, line.length);
  return {
    round_wind: SEATS[Math.floor(passes / line.length) % SEATS.length],
    seats: bySeat((_, index) => ids[index], inPlay),
    waiting: ids.slice(inPlay.length),
    positions: bySeat((_, index) => line[index], inPlay),
  };
}

/**
 * The side of the table at which a wind now sits, counted from the first East's. Two players face each
 * other, and whoever comes in from waiting takes the old dealer's side.
 * @param {Pick<Match, "passes" | "seats">} match
 * @param {Seat} seat
 */
export function chairAt({ passes, seats }, seat) {
  const count = seatsOf(seats).length;
  return ((passes + SEATS.indexOf(seat)) % count) * (count === 2 ? 2 : 1);
}

/**
 * Whether the rules are a plain score pad, on which payments are typed.
 * @param {Pick<Settings, "counts_hands">} settings
 */
export function isPlain({ counts_hands }) {
  return counts_hands === false;
}

/**
 * Whether phones can enter hands in it now.
 * @param {Match} match
 */
export function takesHands({ status, rules }) {
  return status === "playing" && !isPlain(rules);
}

/**
 * @param {Match} match
 * @param {{id: string, deal: Deal, read?: ReadHands, playedAt: string}} entry
 * @returns {Match}
 */
export function afterDeal(match, { id, deal, read, playedAt }) {
  const { passes, repeats, rules } = match;
  const played = {
    id,
    played_at: playedAt,
    passes,
    repeats,
    entered: deal,
    corrected: false,
    ...seating(match),
  };
  const deals = [...match.deals, { ...played, ...scoreDeal(deal, rules, read, seatsOf(played.seats)) }];
  const next = rebuilt(match, deals, progressAfter(match, deal, rules));
  if (next.passes >= match.players.length * rules.rounds) return finished(next, "rounds");
  if (rules.ends_below_zero && next.players.some(({ total }) => total < 0))
    return finished(next, "below_zero");
  if (match.ends_at && Date.parse(playedAt) >= Date.parse(match.ends_at)) return finished(next, "time");
  return next;
}

/** @param {Match} match */
export function afterUndo(match) {
  return rebuilt(match, match.deals.slice(0, -1), match.deals.at(-1) ?? match);
}

/**
 * @param {Match} match
 * @param {Match["ended_by"]} cause
 * @returns {Match}
 */
export function finished(match, cause) {
  const totals = match.players.map(({ total }) => total);
  const players = withTotals(match, totals, match.ties === "seat");
  return { ...match, status: "finished", ended_by: cause, players };
}

/**
 * @param {Match} match
 * @param {number[]} totals In starting order.
 * @returns {Match}
 */
export function finishedOn(match, totals) {
  return finished({ ...match, players: withTotals(match, totals), totals_typed: true }, "players");
}

/**
 * What a deal did to each player, in starting order.
 * @param {PlayedDeal} deal
 */
export function changesOf(deal) {
  return lineOf(deal).map((_, position) => {
    const seat = seatOf(deal.positions, position);
    return seat ? deal.net[seat] : 0;
  });
}

/**
 * The totals at the start and after each deal.
 * @param {Pick<Match, "deals" | "players" | "rules">} match
 */
export function runningTotals({ deals, players, rules }) {
  const rows = [players.map(() => rules.starting_stack)];
  for (const deal of deals) {
    rows.push(changesOf(deal).map((change, position) => rows[rows.length - 1][position] + change));
  }
  return rows;
}

/**
 * @param {Match} match
 * @param {PlayedDeal[]} deals
 * @param {Progress} progress
 * @returns {Match}
 */
function rebuilt(match, deals, { passes, repeats }) {
  const players = withTotals(match, runningTotals({ ...match, deals })[deals.length]);
  const { round_wind, seats, waiting } = seating(match, passes);
  const turn = { passes, repeats, round_wind, seats, waiting };
  return { ...match, ...turn, status: "playing", ended_by: null, totals_typed: false, deals, players };
}

/**
 * @param {Match} match
 * @param {number[]} totals
 * @param {boolean} [bySeat] Whether the earlier seat takes the better place, of two who are level.
 */
function withTotals({ players }, totals, bySeat = false) {
  return players.map((player, position) => {
    const total = totals[position];
    const ahead = totals.filter(
      (other, seat) => other > total || (bySeat && other === total && seat < position),
    );
    return { ...player, total, place: 1 + ahead.length };
  });
}

/**
 * @param {Deal} deal
 * @param {Settings} settings
 */
function dealerStays(deal, settings) {
  if (deal.outcome === "manual") return Boolean(deal.dealer_stays);
  if (deal.outcome === "draw") return settings.dealer_stays_on_draw;
  if (deal.outcome === "false_win") return deal.offender !== "E";
  return deal.winner === "E" && settings.dealer_stays_on_win;
}
