/**
 * Has the server score the hands that are given as tiles, as they are tapped in.
 *
 * @import {Deal, ReadHands, Rules, Seat} from "../types.js"
 * @typedef {{match: string} | {table: string} | {preset: string}} RulesSource
 * @typedef {{read: ReadHands, state: "ready" | "waiting" | "away" | "refused", detail?: string}} TileScores
 */

import { asProblem, post } from "../../ui/js/api.js";
import { redraw } from "../app.js";
import { SEATS } from "../engine/seats.js";

const RETRY_MS = 3000;

/** @type {TileScores & {question: string}} */
let latest = { question: "", read: {}, state: "ready" };
let isAsking = false;

/**
 * Returns the latest scores that the server gave, and asks it again if the tiles have changed.
 * @param {Deal} deal
 * @param {Seat} roundWind
 * @param {Rules} rules
 * @param {RulesSource} source
 * @returns {TileScores}
 */
export function tileScoresOf(deal, roundWind, rules, source) {
  const isReadable = (/** @type {Seat} */ seat) => {
    const tiles = deal.hands?.[seat]?.tiles;
    return tiles && (seat !== deal.winner || tiles.winning);
  };
  const seats = SEATS.filter(isReadable);
  if (!deal.winner || !seats.length) return { read: {}, state: "ready" };
  const hands = { [deal.winner]: { points: 0, fan: rules.min_fan }, ...pick(deal.hands ?? {}, seats) };
  const body = { ...deal, ...source, round_wind: roundWind, hands };
  const question = JSON.stringify(body);
  if (question === latest.question) return latest;
  if (!isAsking) ask(body, question, seats);
  return { read: pick(latest.read, seats), state: latest.state === "away" ? "away" : "waiting" };
}

/**
 * @param {object} body
 * @param {string} question
 * @param {Seat[]} seats
 */
async function ask(body, question, seats) {
  isAsking = true;
  try {
    latest = { question, read: pick((await post("score/", body)).hands, seats), state: "ready" };
  } catch (error) {
    const { retryable, message } = asProblem(error);
    latest = { question, read: {}, state: retryable ? "away" : "refused", detail: message };
    if (retryable) setTimeout(askAgain, RETRY_MS);
  }
  isAsking = false;
  redraw();
}

function askAgain() {
  latest.question = "";
  redraw();
}

/**
 * @template T
 * @param {Partial<Record<Seat, T>>} values
 * @param {Seat[]} seats
 * @returns {Partial<Record<Seat, T>>}
 */
function pick(values, seats) {
  return Object.fromEntries(seats.filter((seat) => values[seat]).map((seat) => [seat, values[seat]]));
}
