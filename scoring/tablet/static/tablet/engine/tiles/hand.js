/**
 * A hand as the API takes it in tiles, and the checks that need no rules. Refusals have the server's codes.
 *
 * @import {Item, Seat, TileHand} from "../../types.js"
 * @import {Group} from "./groups.js"
 * @import {Tiles} from "./matching.js"
 */

import { alike, COPIES, chowFrom, copiesOf, KINDS, NAMES, sorted, tilesOf } from "./groups.js";
import { heldIn } from "./matching.js";

export const FULL_HAND = 13;

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Seat} seat
   * @param {{item?: Item, other?: Item, tile?: string, fan?: number}} facts
   */
  constructor(code, seat, facts = {}) {
    super(code);
    this.code = code;
    this.seat = seat;
    this.facts = facts;
  }
}

/**
 * @param {TileHand} document
 * @param {Seat} seat
 * @param {boolean} won
 * @returns {Tiles}
 */
export function handOf(
  { concealed = "", melds = [], winning, flowers = [], seasons = [], extras = [] },
  seat,
  won,
) {
  const groups = melds.map(({ tiles, open = true }) => ({ ...meldOf(tilesOf(tiles), seat), isOpen: open }));
  // Nobody declares a closed chow or pung, so its tiles may be read another way.
  const declared = groups.filter(({ form, isOpen }) => isOpen || form === "kong");
  const undeclared = groups.filter((group) => !declared.includes(group)).flatMap(({ tiles }) => tiles);
  const hand = {
    concealed: sorted([...tilesOf(concealed), ...undeclared]),
    melds: declared,
    winning: tilesOf(winning ?? "").at(0),
    flowers: tilesOf(`${flowers.join("")}f ${seasons.join("")}t`),
    extras,
  };
  if (won && hand.winning === undefined) throw new Refusal("winning_tile_needed", seat);
  if (won && sizeOf(hand) !== FULL_HAND) throw new Refusal("winner_tile_count", seat);
  if (!won && hand.winning !== undefined) throw new Refusal("winning_tile_on_loser", seat);
  if (!won && sizeOf(hand) > FULL_HAND) throw new Refusal("loser_tile_count", seat);
  return hand;
}

/**
 * Without the winning tile, and with a kong as three.
 * @param {Tiles} hand
 */
export function sizeOf({ concealed, melds }) {
  return concealed.length + 3 * melds.length;
}

/**
 * Checks that one set of tiles is enough for all these hands.
 * @param {[Seat, Tiles][]} hands In the order of the seats.
 */
export function checkCopies(hands) {
  const tilesIn = (/** @type {Tiles} */ hand) =>
    [...heldIn(hand), ...hand.flowers, hand.winning].filter((tile) => tile !== undefined);
  const seen = hands.flatMap(([, hand]) => tilesIn(hand));
  const tile = seen.find((each) => copiesOf(seen, each) > (KINDS.includes(each) ? COPIES : 1));
  const holder = tile !== undefined && hands.findLast(([, hand]) => tilesIn(hand).includes(tile));
  if (holder)
    throw new Refusal(KINDS.includes(tile) ? "too_many_copies" : "flower_twice", holder[0], {
      tile: NAMES[tile],
    });
}

/**
 * @param {number[]} tiles
 * @param {Seat} seat
 * @returns {Group}
 */
function meldOf(tiles, seat) {
  const melds = [...chowFrom(tiles[0]), alike(tiles[0], 3), alike(tiles[0], 4)];
  const meld = melds.find((each) => String(each.tiles) === String(tiles));
  if (!meld) throw new Refusal("not_a_meld", seat);
  return meld;
}
