/**
 * Scores the hands that are given as tiles as they are tapped in, and says why one cannot stand.
 *
 * @import {Refusal} from "../engine/tiles/hand.js"
 * @import {Deal, ReadHands, Rules, Seat} from "../types.js"
 * @typedef {{read: ReadHands, state: "ready" | "waiting" | "refused", detail?: string}} TileScores
 */

import { gettext } from "../../ui/js/i18n.js";
import { tileName } from "../../ui/js/tiles.js";
import { readTiles } from "../engine/tiles/reader.js";
import { seatName } from "../words.js";

/** @type {{question: string, rules: Rules, scores: TileScores} | undefined} */
let latest;

/**
 * The panel is drawn far more often than its tiles change, so the latest answer is kept.
 * @param {Deal} deal
 * @param {Seat} roundWind
 * @param {Rules} rules
 * @returns {TileScores}
 */
export function tileScoresOf(deal, roundWind, rules) {
  const question = JSON.stringify([deal, roundWind]);
  if (latest?.question === question && latest.rules === rules) return latest.scores;
  const finished = Object.entries(deal.hands ?? {}).filter(
    ([seat, { tiles }]) => seat !== deal.winner || tiles?.winning,
  );
  const { read, refusal } = readTiles({ ...deal, hands: Object.fromEntries(finished) }, roundWind, rules);
  /** @type {TileScores} */
  const scores = refusal
    ? { read, state: "refused", detail: refusalWords(refusal, rules) }
    : { read, state: "ready" };
  latest = { question, rules, scores };
  return scores;
}

/**
 * The pad cannot make the faults that have no sentence here.
 * @param {Refusal} refusal
 * @param {Rules} rules
 */
function refusalWords({ code, seat, facts }, rules) {
  const values = { seat: seatName(seat), item: facts.item?.name ?? "", tile: tileName(facts.tile ?? "0z") };
  switch (code) {
    case "incomplete_hand":
      return gettext("%(seat)s's tiles do not make four melds and a pair.", values);
    case "hand_is_off":
      return gettext("“%(item)s” is not a win under these rules.", values);
    case "item_contradicts_tiles":
      return gettext("“%(item)s” is not possible with these tiles.", values);
    case "too_many_copies":
    case "flower_twice":
      return gettext("The hands hold more of this tile than there are: %(tile)s.", values);
    case "loser_tile_count":
      return gettext("%(seat)s has too many tiles. A dead hand scores 0.", values);
    case "below_min_fan":
      return gettext("A win needs at least %(least)s fan here.", { least: rules.min_fan });
    default:
      return gettext("%(seat)s's hand cannot be scored as it is entered.", values);
  }
}
