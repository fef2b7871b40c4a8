/**
 * The order of play: a match after one more deal, or one fewer.
 *
 * @import {Deal, Match, PlayedDeal, Progress, ReadHands, Seating, Settings} from "../types.js"
 */

import { scoreDeal } from "./score.js";
import { bySeat, SEATS, seatOf } from "./seats.js";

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
export function seating(match, passes = match.passes) {
  const positions = bySeat((_, index) => match.chairs[(passes + index) % 4]);
  const seats = bySeat((seat) => match.players[positions[seat]].id);
  return { round_wind: SEATS[Math.floor(passes / 4) % 4], seats, positions };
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
  const deals = [...match.deals, { ...played, ...scoreDeal(deal, rules, read) }];
  const next = rebuilt(match, deals, progressAfter(match, deal, rules));
  if (next.passes >= 4 * rules.rounds) return finished(next, "rounds");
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
  return { ...match, status: "finished", ended_by: cause };
}

/**
 * What a deal did to each player, in starting order.
 * @param {PlayedDeal} deal
 */
export function changesOf(deal) {
  return SEATS.map((_, position) => deal.net[seatOf(deal.positions, position)]);
}

/**
 * The four totals at the start and after each deal.
 * @param {PlayedDeal[]} deals
 * @param {Settings} settings
 */
export function runningTotals(deals, settings) {
  const rows = [SEATS.map(() => settings.starting_stack)];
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
  const totals = runningTotals(deals, match.rules)[deals.length];
  const players = match.players.map((player, position) => {
    const total = totals[position];
    return { ...player, total, place: 1 + totals.filter((other) => other > total).length };
  });
  const { round_wind, seats } = seating(match, passes);
  return { ...match, status: "playing", ended_by: null, deals, players, passes, repeats, round_wind, seats };
}

/**
 * @param {Deal} deal
 * @param {Settings} settings
 */
function dealerStays(deal, settings) {
  if (deal.outcome === "draw") return settings.dealer_stays_on_draw;
  if (deal.outcome === "false_win") return deal.offender !== "E";
  return deal.winner === "E" && settings.dealer_stays_on_win;
}
