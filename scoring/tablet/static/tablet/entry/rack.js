/**
 * A hand tapped in as tiles.
 *
 * @import {TileHand} from "../types.js"
 *
 * @typedef {"tile" | "pair" | "chow" | "pung" | "open_chow" | "open_pung" | "open_kong" | "closed_kong"} Shape
 * @typedef {{shape: Shape, tiles: string[]}} Group
 * @typedef {{groups: Group[], flowers: string[], winning: string | null, extras: string[]}} Rack
 *   `winning` is "" if it must be chosen, because the tiles are not in the order in which they were tapped.
 */

import { splitTiles } from "../../ui/js/tiles.js";

const COPIES = 4;
const FULL_HAND = 13;
const MAX_MELDS = 4;
const ALIKE = { tile: 1, pair: 2, pung: 3, open_pung: 3, open_kong: 4, closed_kong: 4 };

/** @returns {Rack} */
export function emptyRack() {
  return { groups: [], flowers: [], winning: null, extras: [] };
}

/**
 * The group that a tap makes. A chow starts at the tile tapped. Null if there is no such group.
 * @param {Shape} shape
 * @param {string} code
 * @returns {Group | null}
 */
export function groupOf(shape, code) {
  if (shape !== "chow" && shape !== "open_chow") return { shape, tiles: Array(ALIKE[shape]).fill(code) };
  const [rank, suit] = [Number(code[0]), code[1]];
  return suit === "z" || rank > 7 ? null : { shape, tiles: [0, 1, 2].map((step) => `${rank + step}${suit}`) };
}

/**
 * How many more tiles the hand takes. A kong fills three places.
 * @param {Rack} rack
 * @param {boolean} isWinner
 */
export function room(rack, isWinner) {
  return rack.groups.reduce((left, group) => left - size(group), FULL_HAND + Number(isWinner));
}

/**
 * @param {Rack} rack
 * @param {Group} group
 * @param {boolean} isWinner
 * @param {Rack[]} racks Every hand at the table, this one too: no tile has a fifth copy.
 */
export function canAdd(rack, group, isWinner, racks) {
  const seen = [...racks.flatMap(({ groups }) => groups), group].flatMap(({ tiles }) => tiles);
  return (
    size(group) <= room(rack, isWinner) &&
    [...rack.groups, group].filter(isMeld).length <= MAX_MELDS &&
    group.tiles.every((code) => seen.filter((other) => other === code).length <= COPIES)
  );
}

/** @param {Rack} rack */
export function concealed(rack) {
  return rack.groups.filter((group) => !isMeld(group)).flatMap((group) => group.tiles);
}

/**
 * Of a complete hand: the tile chosen, or else a single one tapped last.
 * @param {Rack} rack
 */
export function winningTile(rack) {
  if (room(rack, true) > 0 || rack.winning === "") return null;
  if (rack.winning && concealed(rack).includes(rack.winning)) return rack.winning;
  const last = rack.groups[rack.groups.length - 1];
  return last.shape === "tile" ? last.tiles[0] : null;
}

/**
 * @param {Rack} rack
 * @param {boolean} isWinner
 * @returns {TileHand}
 */
export function toDocument(rack, isWinner) {
  const winning = isWinner ? winningTile(rack) : null;
  const rest = concealed(rack);
  if (winning) rest.splice(rest.lastIndexOf(winning), 1);
  const numbers = (/** @type {string} */ suit) =>
    rack.flowers.filter((code) => code[1] === suit).map((code) => Number(code[0]));
  return {
    concealed: notation(rest),
    melds: rack.groups
      .filter(isMeld)
      .map((meld) => ({ tiles: notation(meld.tiles), open: meld.shape !== "closed_kong" })),
    ...(winning && { winning }),
    flowers: numbers("f"),
    seasons: numbers("t"),
    extras: rack.extras,
  };
}

/**
 * @param {TileHand} hand
 * @returns {Rack}
 */
export function fromDocument({
  concealed = "",
  melds = [],
  winning,
  flowers = [],
  seasons = [],
  extras = [],
}) {
  /** @type {Group[]} */
  const declared = melds.map((meld) => {
    const tiles = splitTiles(meld.tiles);
    if (tiles.length === COPIES) return { shape: meld.open === false ? "closed_kong" : "open_kong", tiles };
    if (tiles[0] === tiles[1]) return { shape: meld.open === false ? "pung" : "open_pung", tiles };
    return { shape: meld.open === false ? "chow" : "open_chow", tiles };
  });
  /** @type {Group[]} */
  const singles = splitTiles(concealed + (winning ?? "")).map((code) => ({ shape: "tile", tiles: [code] }));
  return {
    groups: [...declared, ...singles],
    flowers: [...flowers.map((rank) => `${rank}f`), ...seasons.map((rank) => `${rank}t`)],
    winning: winning ?? "",
    extras,
  };
}

/** @param {Group} group */
export function isMeld({ shape }) {
  return shape.includes("_");
}

/** @param {Group} group */
function size({ tiles }) {
  return Math.min(3, tiles.length);
}

/**
 * ["1m", "2m", "7z"] → "12m7z"
 * @param {string[]} codes
 */
function notation(codes) {
  return codes.map((code, index) => (code[1] === codes[index + 1]?.[1] ? code[0] : code)).join("");
}
