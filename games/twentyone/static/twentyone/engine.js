/** Twenty-one: five stages of four hands each, from one deck. The server has the same in games/twentyone/engine. */

import { Generator } from "../daily/shuffle.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const TARGETS = [30, 38, 46, 54, 62];
export const HANDS_PER_STAGE = 4;
export const LIMIT = 21;

/** @typedef {"draw" | "stand"} Action */
/** @typedef {{stage: number, cards: string[], points: number}} PlayedHand */

/**
 * All that a player may know, named as the API names it, so that one page draws both decks.
 * @typedef {object} Table
 * @property {number} stage
 * @property {number} stage_score
 * @property {number} hands_left
 * @property {string[]} hand
 * @property {Record<string, number>} remaining
 * @property {number} total
 * @property {number} busts
 * @property {PlayedHand[]} played
 * @property {"cleared" | "out_of_hands" | "out_of_cards" | "day_closed" | null} ending
 */

/** @typedef {{undrawn: string[], table: Table}} Game */

/** @type {Table} */
export const FRESH_TABLE = {
  stage: 1,
  stage_score: 0,
  hands_left: HANDS_PER_STAGE,
  hand: [],
  remaining: Object.fromEntries(RANKS.map((rank) => [rank, 4])),
  total: 0,
  busts: 0,
  played: [],
  ending: null,
};

/** @param {string} date Such as "2026-12-25". */
export const openDeck = (date) =>
  Generator.fromText(`twenty-one:${date}`).shuffled([...RANKS, ...RANKS, ...RANKS, ...RANKS]);

/** @type {(deck: string[]) => Game} */
export const newGame = (deck) => ({ undrawn: deck, table: FRESH_TABLE });

/** @type {(hand: string[]) => number} */
const lowSum = (hand) => hand.reduce((sum, card) => sum + Math.min(RANKS.indexOf(card) + 1, 10), 0);

/**
 * Whether an ace counts 11. Two never can.
 * @param {string[]} hand
 */
export const isSoft = (hand) => hand.includes("A") && lowSum(hand) + 10 <= LIMIT;

/** @type {(hand: string[]) => number} */
export const sumOf = (hand) => lowSum(hand) + (isSoft(hand) ? 10 : 0);

/** @type {(game: Game, action: Action) => Game} */
export function after({ undrawn, table }, action) {
  if (table.ending) throw new RangeError("game_finished");
  if (action === "draw" && undrawn.length) {
    const [card, ...rest] = undrawn;
    const remaining = { ...table.remaining, [card]: table.remaining[card] - 1 };
    const drawn = { ...table, hand: [...table.hand, card], remaining };
    return { undrawn: rest, table: sumOf(drawn.hand) >= LIMIT ? handEnded(drawn) : drawn };
  }
  if (table.hand.length) return { undrawn, table: handEnded(table) };
  if (action === "stand") throw new RangeError("empty_hand");
  return { undrawn, table: { ...table, ending: "out_of_cards" } };
}

/** @param {string[]} hand */
function pointsOf(hand) {
  const reached = sumOf(hand);
  if (reached > LIMIT) return 0;
  return reached === LIMIT ? 2 * LIMIT : reached;
}

/** @type {(table: Table) => Table} */
function handEnded(table) {
  const { stage, hand } = table;
  const points = pointsOf(hand);
  const next = {
    ...table,
    hand: [],
    stage_score: table.stage_score + points,
    hands_left: table.hands_left - 1,
    total: table.total + points,
    busts: table.busts + Number(points === 0),
    played: [...table.played, { stage, cards: hand, points }],
  };
  if (next.stage_score < TARGETS[stage - 1])
    return next.hands_left ? next : { ...next, ending: "out_of_hands" };
  if (stage === TARGETS.length) return { ...next, ending: "cleared" };
  return { ...next, stage: stage + 1, stage_score: 0, hands_left: HANDS_PER_STAGE };
}
