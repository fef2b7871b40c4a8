/** Plays the computer's moves, with a delay before it selects a tile and before it taps the second. */

import { Generator } from "../daily/shuffle.js";
import { plan } from "./engine/computer.js";
import { tileAt } from "./engine/lines.js";

/** @import { Strength } from "./engine/computer.js" */
/** @import { Pair } from "./engine/lines.js" */
/** @import { Sitting } from "./engine/sitting.js" */

export const COMPUTER = 1;
export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {number} ms */
const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * @param {object} table
 * @param {Sitting} table.sitting
 * @param {Strength} table.strength
 * @param {number} table.startsInMs
 * @param {() => boolean} table.isOver
 * @param {() => void} table.onSelect
 * @param {(pair: Pair) => void} table.onPair
 */
export async function playComputer({ sitting, strength, startsInMs, isOver, onSelect, onPair }) {
  const generator = new Generator(randomSeed());
  await wait(startsInMs);
  while (!isOver()) {
    const { board, reshuffles } = sitting.game;
    const { pair, lookMs, tapMs } = plan(board, strength, generator);
    const isThere = () =>
      !isOver() &&
      sitting.game.reshuffles === reshuffles &&
      pair.every((cell) => tileAt(sitting.game.board, cell));
    await wait(lookMs);
    if (!isThere()) continue;
    sitting.selected[COMPUTER] = pair[0];
    onSelect();
    await wait(tapMs);
    sitting.selected[COMPUTER] = null;
    if (isThere()) onPair(pair);
    else if (!isOver()) onSelect();
  }
}
