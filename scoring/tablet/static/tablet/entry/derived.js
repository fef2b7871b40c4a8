/**
 * The items that follow from Count's picks, so that nobody has to know them.
 *
 * A pick says what kind of tile a set is of, but not which. An item follows from the picks if its pattern asks
 * only for sets, scoring pairs and flowers, and treats all the tiles of each kind alike.
 *
 * @import {Circumstances} from "../engine/claims.js"
 * @import {Group} from "../engine/tiles/groups.js"
 * @import {Part} from "../engine/tiles/patterns.js"
 * @import {Counts, Item, Rules} from "../types.js"
 */

import { fits } from "../engine/claims.js";
import { isOn } from "../engine/count.js";
import { SEATS } from "../engine/seats.js";
import { alike, tilesOf } from "../engine/tiles/groups.js";
import { flowersFor, groupsFor } from "../engine/tiles/matching.js";
import { patternOf } from "../engine/tiles/patterns.js";
import { derived } from "./picks.js";

derived.counts = derivedCounts;
derived.has = (item, circumstances) => planFor(circumstances).items.includes(item);

/** @type {WeakMap<Rules, Map<string, {items: Item[], kinds: Record<string, number[]>}>>} */
const plans = new WeakMap();

/**
 * The items that can follow, and the tiles of each kind of pick. Every button of the pad asks at every tap.
 * @param {Circumstances} circumstances
 */
function planFor(circumstances) {
  const { rules, seat, roundWind } = circumstances;
  const byWinds = plans.get(rules) ?? new Map();
  if (!byWinds.has(seat + roundWind)) {
    const kinds = tilesByKind(circumstances);
    const items = rules.items.filter((item) => isDerived(item, kinds, circumstances));
    plans.set(rules, byWinds.set(seat + roundWind, { items, kinds }));
  }
  return /** @type {{items: Item[], kinds: Record<string, number[]>}} */ (byWinds.get(seat + roundWind));
}

/**
 * @param {string[]} picks
 * @param {Circumstances} circumstances
 * @returns {Counts}
 */
function derivedCounts(picks, circumstances) {
  const { items, kinds } = planFor(circumstances);
  const parsed = picks.map((pick) => pick.split(":"));
  const flowers = tilesOf(parsed.map(([group, code]) => (group === "flower" ? code : "")).join(""));
  const groups = parsed
    .filter(([group]) => group === "set" || group === "pair")
    .map(([, kind, shape]) => groupOf(kinds[kind][0], shape));
  const counts = items.map((item) => {
    const hasAny = item.pattern?.groups ? groups.length : flowers.length;
    if (!item.pattern || !hasAny || !fits(item, circumstances)) return [item.key, 0];
    const pattern = patternOf(item.pattern, circumstances);
    const found = [
      item.pattern.groups &&
        groupsFor(pattern.parts, groups, pattern.every, (part, group) => pattern.ofGroup(part, group)),
      item.pattern.flowers && flowersFor(item.pattern.flowers, flowers, circumstances),
    ];
    return [item.key, Math.min(item.max_count, ...found.map((some) => some?.length ?? Infinity))];
  });
  return Object.fromEntries(counts.filter(([, count]) => count));
}

/**
 * @param {Item} item
 * @param {Record<string, number[]>} kinds
 * @param {Circumstances} circumstances
 */
function isDerived(item, kinds, circumstances) {
  if (!item.pattern || item.extra || !isOn(item)) return false;
  const { groups, flowers, shows: _, ...others } = item.pattern;
  if (!(groups || flowers) || Object.keys(others).length) return false;
  const pattern = patternOf(item.pattern, circumstances);
  const isShownByPicks = (/** @type {Part} */ part) =>
    /^(set|pung|kong|pair)$/.test(part.form) &&
    !(part.different || part.letters.length) &&
    Object.entries(kinds).every(([kind, tiles]) => {
      const named = tiles.filter((tile) => pattern.ofTile(part.tiles, tile)).length;
      const hasPick = part.form !== "pair" || !(kind === "minor" || kind === "major");
      return named === 0 || (hasPick && named === tiles.length);
    });
  return pattern.parts.every(isShownByPicks);
}

/**
 * @param {Circumstances} circumstances
 * @returns {Record<string, number[]>}
 */
function tilesByKind({ seat, roundWind }) {
  const winds = tilesOf("1234z");
  const [own, round] = [seat, roundWind].map((wind) => winds[SEATS.indexOf(wind)]);
  return {
    minor: tilesOf("2345678m 2345678p 2345678s"),
    major: [...tilesOf("19m 19p 19s"), ...winds.filter((wind) => wind !== own && wind !== round)],
    dragon: tilesOf("567z"),
    seat: [own],
    round: [round],
    double: [own],
  };
}

/**
 * @param {number} tile
 * @param {string} shape Such as "open_pung". A pair has none.
 * @returns {Group}
 */
function groupOf(tile, shape = "") {
  return { ...alike(tile, shape.endsWith("kong") ? 4 : shape ? 3 : 2), isOpen: shape.startsWith("open") };
}
