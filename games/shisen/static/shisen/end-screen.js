/** How a game ended, and its figures. */

import { figures } from "../daily/page.js";
import { dialog } from "../ui/js/controls.js";
import { h } from "../ui/js/dom.js";
import { duration, number } from "../ui/js/format.js";
import { gettext } from "../ui/js/i18n.js";
import { energyAt, POINT } from "./engine/bar.js";
import { ALL_PAIRS } from "./engine/board.js";
import { PAIRS_TO_WIN } from "./engine/game.js";

/** @import { Children } from "../ui/js/dom.js" */
/** @import { Sitting } from "./engine/sitting.js" */

/**
 * @param {{sitting: Sitting, names: string[], atMs: number, onclose: () => void}} options
 *   `atMs` is before the game's ending if the player gave up.
 * @param {Children} more
 */
export function endScreen({ sitting, names, atMs, onclose }, ...more) {
  const { game, seat, tally, ending } = sitting;
  const isWon = atMs >= ending.atMs && ending.winner === seat;
  const [title, reason] = atMs < ending.atMs ? [gettext("Game ended"), ""] : describeEnding(sitting, names);
  const pairs = [seat, 1 - seat].map((each) => game.bars[each]?.pairs ?? ALL_PAIRS);
  const energy = Math.round((10 * energyAt(game.bars[seat], atMs)) / POINT) / 10;
  return dialog(
    { key: "end", class: isWon ? "end-screen won" : "end-screen", title, onclose },
    h("p.final-score.number", null, pairs.join(names.length === 1 ? " / " : " : ")),
    reason && h("p.reason", null, reason),
    figures([
      [gettext("Pairs"), pairs[0]],
      [gettext("Energy"), number(energy)],
      [gettext("Time"), duration(atMs)],
      [gettext("Best combo"), tally.longestCombo ? `×${tally.longestCombo}` : "–"],
      [gettext("Misses"), tally.miss],
      [gettext("Hints"), tally.hint],
    ]),
    more,
  );
}

/** @type {(sitting: Sitting, names: string[]) => [title: string, reason: string]} */
function describeEnding({ ending: { reason, winner }, seat, game }, names) {
  if (names.length === 1) {
    return [reason === "cleared" ? gettext("Board cleared!") : gettext("Out of energy"), ""];
  }
  if (winner === null) return [gettext("A draw"), gettext("Neither had more energy left.")];
  const name = names[1 - seat];
  const title = winner === seat ? gettext("You win!") : gettext("%(name)s wins", { name });
  if (reason === "energy") {
    const own = gettext("Your energy ran out.");
    return [title, winner === seat ? gettext("%(name)s ran out of energy.", { name }) : own];
  }
  const isLevel = game.bars[winner].pairs < PAIRS_TO_WIN;
  return [title, isLevel ? gettext("Level on pairs, so more energy wins.") : gettext("First to 21 pairs.")];
}
