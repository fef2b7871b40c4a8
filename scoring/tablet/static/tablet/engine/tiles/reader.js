/**
 * Scores the hands of a deal that are given as tiles, by the patterns in the match's rules.
 *
 * @import {Deal, Item, ReadHands, Rules, Seat} from "../../types.js"
 * @import {Circumstances} from "../claims.js"
 * @import {Count, Earned} from "../count.js"
 * @import {Reading, Tiles} from "./matching.js"
 */

import { unmetNeed } from "../claims.js";
import { addUp, isOn, withFishing } from "../count.js";
import { scoreCount } from "../score.js";
import { SEATS } from "../seats.js";
import { COPIES, copiesOf, KINDS, notationOf } from "./groups.js";
import { checkCopies, FULL_HAND, handOf, Refusal, sizeOf } from "./hand.js";
import { groupsMeeting, heldIn } from "./matching.js";
import { losersReading, winnersReadings } from "./readings.js";

const MOST_POINTS = 9999;
const MOST_FAN = 25;

/**
 * A hand that is refused is left out, and the others keep their scores.
 * @param {Deal} deal
 * @param {Seat} roundWind
 * @param {Rules} rules
 * @returns {{read: ReadHands, refusal?: Refusal}} The refusal is the one that the server would give.
 */
export function readTiles({ outcome, winner, discarder, hands = {} }, roundWind, rules) {
  /** @type {Refusal[]} */
  const refusals = [];
  /** @type {<T>(step: () => T) => T[]} */
  const attempt = (step) => {
    try {
      return [step()];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      return [];
    }
  };
  const given = SEATS.flatMap((seat) => {
    const tiles = hands[seat]?.tiles;
    return tiles
      ? attempt(() => /** @type {[Seat, Tiles]} */ ([seat, handOf(tiles, seat, seat === winner)]))
      : [];
  });
  attempt(() => checkCopies(given));
  const scored = given.flatMap(([seat, hand]) => {
    const wonBy = seat !== winner ? null : outcome === "tsumo" ? "tsumo" : "ron";
    const isOffEast = wonBy === "ron" && discarder === "E";
    return attempt(() => [seat, scoreTiles(hand, { seat, roundWind, wonBy, isOffEast, rules })]);
  });
  return { read: Object.fromEntries(scored), refusal: refusals[0] };
}

/**
 * @param {Tiles} hand
 * @param {Circumstances} circumstances
 */
function scoreTiles(hand, circumstances) {
  const { seat, wonBy, rules } = circumstances;
  checkExtras(hand.extras, circumstances);
  const { winning } = hand;
  const count =
    winning === undefined ? losersCount(hand, circumstances) : bestCount({ ...hand, winning }, circumstances);
  if (count.points > MOST_POINTS || count.fan > MOST_FAN) throw new Refusal("hand_too_large", seat);
  if (wonBy && count.fan < rules.min_fan) throw new Refusal("below_min_fan", seat, { fan: count.fan });
  return scoreCount(count, wonBy !== null, rules);
}

/**
 * Readings that meet `min_fan` come first, and then the highest score, fan and points.
 * @param {Tiles & {winning: number}} hand
 * @param {Circumstances} circumstances
 */
function bestCount(hand, circumstances) {
  const { seat, rules } = circumstances;
  const counts = winnersReadings(hand, circumstances, shapesIn(rules)).map(countOf);
  if (!counts.length) {
    const item = rules.items.find(
      ({ pattern }) => pattern?.shape && winnersReadings(hand, circumstances, [pattern]).length,
    );
    throw new Refusal(item ? "hand_is_off" : "incomplete_hand", seat, { item });
  }
  const isEnough = (/** @type {Count} */ { fan }) => Number(fan >= rules.min_fan);
  const scoreOf = (/** @type {Count} */ count) => scoreCount(count, true, rules).score;
  return counts.sort(
    (a, b) => isEnough(b) - isEnough(a) || scoreOf(b) - scoreOf(a) || b.fan - a.fan || b.points - a.points,
  )[0];
}

/**
 * A loser is fishing for whatever they would have won with, by tsumo or by ron, on one more tile.
 * @param {Tiles} hand
 * @param {Circumstances} circumstances
 */
function losersCount(hand, circumstances) {
  const { seat, rules } = circumstances;
  const count = countOf(losersReading(hand, circumstances));
  if (sizeOf(hand) !== FULL_HAND || !rules.items.some(({ fishing }) => fishing)) return count;
  /** @type {Circumstances[]} */
  const wins = [
    { ...circumstances, wonBy: "tsumo" },
    { ...circumstances, wonBy: "ron", isOffEast: seat !== "E" },
  ];
  const readings = KINDS.filter((tile) => copiesOf(heldIn(hand), tile) < COPIES).flatMap((winning) =>
    wins.flatMap((win) => winnersReadings({ ...hand, winning, extras: [] }, win, shapesIn(rules))),
  );
  return withFishing(
    count,
    readings.flatMap((reading) => countOf(reading).lines.map(({ key }) => key)),
    rules,
  );
}

/** @param {Rules} rules */
function shapesIn({ items }) {
  return items.filter(isOn).flatMap(({ pattern }) => (pattern?.shape ? [pattern] : []));
}

/** @param {Reading} reading */
function countOf(reading) {
  const { hand, circumstances } = reading;
  const { seat, wonBy, rules } = circumstances;
  /** @type {(item: Item) => Earned[]} */
  const earned = (item) => {
    const ticks = hand.extras.filter((key) => key === item.key).length;
    if (item.extra ? !ticks : !isOn(item) || (item.winner_only && !wonBy)) return [];
    if (!item.pattern) return isOn(item) && ticks ? [{ item, count: ticks }] : [];
    const tiles = groupsMeeting(item.pattern, reading).map(notationOf);
    if (ticks && !tiles.length) throw new Refusal("item_contradicts_tiles", seat, { item });
    return isOn(item) && tiles.length ? [{ item, count: Math.min(tiles.length, item.max_count), tiles }] : [];
  };
  return addUp(rules.items.flatMap(earned));
}

/**
 * @param {string[]} keys
 * @param {Circumstances} circumstances
 */
function checkExtras(keys, circumstances) {
  const { seat, rules } = circumstances;
  const extras = [...new Set(keys)].map((key) => {
    const item = rules.items.find((each) => each.key === key);
    if (!item) throw new Refusal("unknown_item", seat);
    return item;
  });
  for (const item of extras) {
    const code = faultOf(item, keys.filter((key) => key === item.key).length, circumstances);
    if (code) throw new Refusal(code, seat, { item });
  }
  for (const item of extras) {
    const other = extras.find(({ key }) => item.excludes.includes(key));
    if (other) throw new Refusal("items_exclude", seat, { item, other });
  }
}

/**
 * @param {Item} item
 * @param {number} ticks
 * @param {Circumstances} circumstances
 */
function faultOf(item, ticks, circumstances) {
  if (item.kind === "automatic") return "automatic_item";
  if (ticks > item.max_count) return "item_count";
  if (item.winner_only && !circumstances.wonBy) return "winner_item_on_loser";
  const need = unmetNeed(item, circumstances);
  return need ? `item_contradicts_${need}` : !item.extra && "not_an_extra";
}
