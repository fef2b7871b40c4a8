/** Tile faces from the sprite. `f` is a flower, `t` a season, and the digit 0 a tile's back. */

import { h } from "./dom.js";
import { gettext } from "./i18n.js";

const SPRITE = new URL("../tiles.svg", import.meta.url).pathname;

/**
 * "12m7z" → ["1m", "2m", "7z"]
 * @param {string} notation
 */
export function splitTiles(notation) {
  return [...notation.matchAll(/(\d+)([mpszft])/g)].flatMap(([, ranks, suit]) =>
    Array.from(ranks, (rank) => rank + suit),
  );
}

/**
 * One face, hidden from screen readers: name it on whatever holds it.
 * @param {string} code Such as "5p".
 * @param {string | false} [extraClass]
 */
export function tile(code, extraClass) {
  const isBack = code[0] === "0";
  return h(
    "svg.tile",
    { class: [isBack && "back", extraClass], viewBox: "0 0 60 80", "aria-hidden": true },
    !isBack && h("use", { href: `${SPRITE}#tile-${code}` }),
  );
}

/**
 * A row of faces that reads out its tiles.
 * @param {string} notation
 */
export function tiles(notation) {
  const codes = splitTiles(notation);
  const label = codes.map(tileName).join(", ");
  return h(
    "span.tiles",
    { role: "img", "aria-label": label },
    codes.map((code) => tile(code)),
  );
}

/** @param {string} code */
export function tileName(code) {
  const rank = Number(code[0]);
  if (rank === 0) return gettext("face-down tile");
  switch (code[1]) {
    case "m":
      return gettext("%(rank)s of characters", { rank });
    case "p":
      return gettext("%(rank)s of dots", { rank });
    case "s":
      return gettext("%(rank)s of bamboo", { rank });
    case "f":
      return gettext("flower %(rank)s", { rank });
    case "t":
      return gettext("season %(rank)s", { rank });
    default:
      return [
        gettext("east wind"),
        gettext("south wind"),
        gettext("west wind"),
        gettext("north wind"),
        gettext("white dragon"),
        gettext("green dragon"),
        gettext("red dragon"),
      ][rank - 1];
  }
}
