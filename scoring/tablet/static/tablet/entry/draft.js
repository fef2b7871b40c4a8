/**
 * A half-entered deal. It is plain data, so that it survives a reload.
 *
 * @import {Deal, Hand, Rules, Seat} from "../types.js"
 * @import {Rack, Shape} from "./rack.js"
 * @import {Circumstances} from "../engine/claims.js"
 *
 * @typedef {"type" | "count" | "tiles"} Mode
 *
 * @typedef {object} HandDraft What each mode holds is kept, but only the present mode's counts.
 * @property {Mode} mode
 * @property {number} points
 * @property {number} fan
 * @property {boolean} limit
 * @property {string[]} picks
 * @property {Hand & {picks: string[]}} [stored] A counted hand being corrected, and the picks it began with.
 * @property {Rack} rack
 * @property {boolean} [isCounted] Someone has entered it, so that even with nothing in it, it scores 0.
 * @property {boolean} [isDone] Its player has finished counting it on their phone.
 * @property {boolean} [isFromPhone] Its own player entered it, so it stays in its seat if the win moves.
 * @property {boolean} [isUsualMode] The mode is its player's own, and does not follow the winner's.
 *
 * @typedef {object} Draft
 * @property {"win" | "false_win" | "draw"} event
 * @property {Seat} seat The winner or the offender.
 * @property {Seat | "tsumo" | null} by The discarder. Null until someone says.
 * @property {Seat | null} liable
 * @property {Seat} roundWind
 * @property {Record<Seat, HandDraft>} hands Of the seats in play only.
 * @property {Seat} focus The hand being entered.
 * @property {"points" | "fan"} field
 * @property {boolean} isFresh Whether the next digit replaces the field.
 * @property {Shape} shape What a tap on a tile adds.
 * @property {HandDraft} [displaced] The losing hand that the winner had before the win was moved to them.
 * @property {"outcome" | "rare" | "zero" | "early" | "too_large" | "discard"} [showing] The choice of outcome,
 *   Count's rare hands, or in the footer: whether a win is worth nothing, whether to save before the phones
 *   have finished, a refused digit, whether to discard it all.
 */

import { fits } from "../engine/claims.js";
import { bySeat, others, SEATS, seatsOf } from "../engine/seats.js";
import { itemsOf, picksAtSeat, picksOf, possiblePicks } from "./picks.js";
import { emptyRack, fromDocument, toDocument } from "./rack.js";

export const MOST = { points: 999, fan: 20 };

/**
 * @param {Seat} seat
 * @param {Seat} roundWind
 * @param {Mode} [mode]
 * @param {readonly Seat[]} [seats] Those in play.
 * @returns {Draft}
 */
export function newDraft(seat, roundWind, mode = "type", seats = SEATS) {
  const hands = bySeat(() => emptyHand(mode), seats);
  return {
    event: "win",
    seat,
    by: null,
    liable: null,
    roundWind,
    hands,
    focus: seat,
    field: "points",
    isFresh: true,
    shape: "tile",
  };
}

/**
 * A stored deal, ready to be corrected.
 * @param {Deal} deal
 * @param {Seat} roundWind
 * @param {Rules} rules
 * @param {readonly Seat[]} [seats] Those in play.
 */
export function draftOf(deal, roundWind, rules, seats = SEATS) {
  const draft = newDraft(deal.winner ?? deal.offender ?? "E", roundWind, "type", seats);
  draft.event = deal.outcome === "draw" || deal.outcome === "false_win" ? deal.outcome : "win";
  draft.by = deal.outcome === "tsumo" ? "tsumo" : (deal.discarder ?? null);
  draft.liable = deal.liable ?? null;
  if (deal.winner) for (const seat of seats) setHand(draft, seat, deal.hands?.[seat] ?? {}, rules);
  return draft;
}

/**
 * Puts in a hand as the API gives it.
 * @param {Draft} draft
 * @param {Seat} seat
 * @param {Hand} entered
 * @param {Rules} rules
 */
export function setHand(draft, seat, { points, fan = 0, limit = false, items, fishing, tiles }, rules) {
  const hand = { ...emptyHand("type"), points: points ?? 0, fan, limit, isCounted: true };
  if (tiles) Object.assign(hand, { mode: "tiles", rack: fromDocument(tiles) });
  if (items || fishing) {
    const picks = picksOf(items ?? {}, circumstancesOf(draft, seat, rules));
    if (fishing) picks.push(`fishing:${fishing}`);
    Object.assign(hand, { mode: "count", picks, stored: { items: items ?? {}, points, picks: [...picks] } });
  }
  draft.hands[seat] = hand;
}

/**
 * The other seats in play, starting with the next to play.
 * @param {Draft} draft
 * @param {Seat} [seat] The winner or the offender, unless given.
 */
export function othersIn(draft, seat = draft.seat) {
  return others(seat, seatsOf(draft.hands));
}

/**
 * Until someone says how it was won, a win is counted as a ron.
 * @param {Draft} draft
 * @param {Seat} seat
 * @param {Rules} rules
 * @returns {Circumstances}
 */
export function circumstancesOf(draft, seat, rules) {
  const wonBy = seat !== draft.seat ? null : draft.by === "tsumo" ? "tsumo" : "ron";
  return { seat, wonBy, isOffEast: wonBy !== null && draft.by === "E", roundWind: draft.roundWind, rules };
}

/**
 * @param {Draft} draft
 * @param {Rules} rules
 * @returns {Deal}
 */
export function toDeal(draft, rules) {
  const { event, seat, by, liable } = draft;
  if (event === "draw") return { outcome: "draw" };
  if (event === "false_win") return { outcome: "false_win", offender: seat };
  const entered = seatsOf(draft.hands).map((each) => [
    each,
    toHand(draft.hands[each], circumstancesOf(draft, each, rules)),
  ]);
  return {
    ...(by === "tsumo" ? { outcome: "tsumo" } : { outcome: "ron", discarder: by ?? othersIn(draft)[0] }),
    winner: seat,
    ...(liable && { liable }),
    hands: Object.fromEntries(entered.filter(([, hand]) => hand)),
  };
}

/**
 * The winning hand goes with the win. The new winner's losing hand comes back if the win moves on again.
 * @param {Draft} draft
 * @param {Seat} seat
 */
export function setSubject(draft, seat) {
  if (seat !== draft.seat && !draft.hands[seat].isFromPhone && !draft.hands[draft.seat].isFromPhone) {
    const winning = draft.hands[draft.seat];
    // A stored hand says how many flowers it had, but not which, so none is taken for the new seat's own.
    const areFlowersKnown = !winning.stored || winning.stored.items?.bouquet;
    const picks = winning.picks.map((pick) =>
      areFlowersKnown ? pick : pick.replace(/^flower:.*/, "item:flower"),
    );
    winning.picks = picksAtSeat(picks, draft.seat, seat, draft.roundWind);
    // Its items were the old seat's. Only points that were typed beside them still hold.
    winning.stored =
      winning.stored?.points === undefined
        ? undefined
        : { points: winning.stored.points, items: {}, picks: [] };
    draft.hands[draft.seat] = draft.displaced ?? emptyHand(winning.mode);
    draft.displaced = draft.hands[seat];
    draft.hands[seat] = winning;
  }
  draft.seat = seat;
  if (draft.by === seat) draft.by = null;
  if (draft.liable === seat) draft.liable = null;
  focusOn(draft, seat);
}

/**
 * @param {Draft} draft
 * @param {Seat} seat
 * @param {Draft["field"]} [field]
 */
export function focusOn(draft, seat, field = "points") {
  Object.assign(draft, { focus: seat, field, isFresh: true, showing: undefined });
}

/**
 * Changes how the present hand is entered. Empty hands with no usual mode follow the winner's.
 * @param {Draft} draft
 * @param {Mode} mode
 */
export function setMode(draft, mode) {
  const isFollower = (/** @type {HandDraft} */ hand) => isEmpty(hand) && !hand.isUsualMode;
  const followers = draft.focus === draft.seat ? Object.values(draft.hands).filter(isFollower) : [];
  for (const hand of [draft.hands[draft.focus], ...followers]) hand.mode = mode;
  draft.showing = undefined;
}

/**
 * A digit that would pass the field's range is refused.
 * @param {Draft} draft
 * @param {number} digit
 */
export function typeDigit(draft, digit) {
  const typed = draft.isFresh ? digit : draft.hands[draft.focus][draft.field] * 10 + digit;
  if (typed > MOST[draft.field]) draft.showing = "too_large";
  else setField(draft, draft.field, typed);
  draft.isFresh = false;
}

/** @param {Draft} draft */
export function eraseDigit(draft) {
  setField(draft, draft.field, Math.floor(draft.hands[draft.focus][draft.field] / 10));
  draft.isFresh = false;
}

/**
 * @param {Draft} draft
 * @param {Draft["field"]} field
 * @param {number} value
 */
export function setField(draft, field, value) {
  Object.assign(draft.hands[draft.focus], {
    [field]: Math.min(value, MOST[field]),
    limit: false,
    isCounted: true,
  });
  draft.showing = undefined;
}

/** @param {Draft} draft */
export function isBlank({ by, hands }) {
  return by === null && Object.values(hands).every(isEmpty);
}

/**
 * A hand that is not entered scores 0 too, but may have been forgotten.
 * @param {HandDraft} hand
 */
export function isEntered(hand) {
  return Boolean(hand.isCounted) || !isEmpty(hand);
}

/**
 * @param {Mode} mode
 * @returns {HandDraft}
 */
function emptyHand(mode) {
  return { mode, points: 0, fan: 0, limit: false, picks: [], rack: emptyRack() };
}

/** @param {HandDraft} hand */
function isEmpty({ points, fan, limit, picks, rack }) {
  return !(
    points ||
    fan ||
    limit ||
    picks.length ||
    rack.groups.length ||
    rack.flowers.length ||
    rack.extras.length
  );
}

/**
 * Null for a loser with nothing to score.
 * @param {HandDraft} hand
 * @param {Circumstances} circumstances
 * @returns {Hand | null}
 */
function toHand({ mode, points, fan, limit, picks, stored, rack }, circumstances) {
  const won = circumstances.wonBy !== null;
  const isAllowed = (/** @type {string} */ key) =>
    circumstances.rules.items.some((item) => item.key === key && fits(item, circumstances));
  if (mode === "type") {
    if (limit && won && circumstances.rules.limit !== null) return { limit };
    return won || points || fan ? { points, fan } : null;
  }
  if (mode === "count") {
    // A hand that nobody touched stays as it was, even if its picks would earn more.
    const isUntouched =
      String(picks) === String(stored?.picks) && Object.keys(stored?.items ?? {}).every(isAllowed);
    const items = isUntouched ? stored?.items : itemsOf(possiblePicks(picks, circumstances), circumstances);
    const fishing = !won && picks.find((pick) => pick.startsWith("fishing:"))?.split(":")[1];
    return won || picks.length || stored
      ? { items, points: stored?.points, ...(fishing && { fishing }) }
      : null;
  }
  const extras = rack.extras.filter(isAllowed);
  return won || rack.groups.length || rack.flowers.length || extras.length
    ? { tiles: toDocument({ ...rack, extras }, won) }
    : null;
}
