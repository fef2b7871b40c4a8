/** Whether the screen lies flat among the players or stands upright. Each device remembers its choice. */

import { button } from "../../ui/js/controls.js";
import { gettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { load, save } from "../../ui/js/storage.js";

/** @type {{turn: number, isUpright: boolean}} */
const chosen = load("layout") ?? { turn: 0, isUpright: false };

/** A phone has no room for four sides. */
export function canLieFlat() {
  return Math.min(innerWidth, innerHeight) >= 600;
}

export function isUpright() {
  return chosen.isUpright || !canLieFlat();
}

/**
 * The edge at which a chair stands: 0 is the bottom, and the others follow counter-clockwise.
 * @param {number} chair
 */
export function edgeOf(chair) {
  return isUpright() ? 0 : (chair + chosen.turn) % 4;
}

export function turnLayout() {
  chosen.turn = (chosen.turn + 1) % 4;
  save("layout", chosen);
}

export function toggleUpright() {
  chosen.isUpright = !chosen.isUpright;
  save("layout", chosen);
}

/**
 * For a panel that can face any side of a flat table.
 * @param {() => unknown} turn
 */
export function turnButton(turn) {
  return !isUpright() && button([icon("turn"), gettext("Turn")], turn);
}
