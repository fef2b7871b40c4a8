/** The one game under way in this browser, so that a reload or another tab can go on with it. */

import { load, save, watch } from "../ui/js/storage.js";
import { uuid } from "../ui/js/uuid.js";
import { dealt, KINDS } from "./engine/board.js";
import { STRENGTHS } from "./engine/computer.js";
import { newGame } from "./engine/game.js";
import { COLUMNS, ROWS } from "./engine/lines.js";
import { Sitting } from "./engine/sitting.js";
import { keepResult } from "./outbox.js";

/** @import { Strength } from "./engine/computer.js" */
/** @import { Move } from "./engine/game.js" */
/** @import { Board } from "./engine/lines.js" */

/**
 * @typedef {object} Setup
 * @property {"solo" | "daily" | Strength} mode
 * @property {number} seed
 * @property {Board} [board] The daily board. Others follow from the seed.
 * @property {{id: string, date: string, member: string}} [attempt] The server's try, if the game is ranked.
 */

/**
 * `tab` names the tab that plays the game. It is null once the player has left the game for the menu.
 * @typedef {Setup & {moves: Move[], elapsedMs: number, startedAt: number, tab?: string | null}} Save
 */

const KEY = "shisen.game";
export const THIS_TAB = uuid();

/** @type {(mode: string) => mode is Strength} */
export const isStrength = (mode) => Object.hasOwn(STRENGTHS, mode);

/** @type {(setup: Setup, moves?: Move[]) => Sitting} */
export function sittingOf({ mode, seed, board }, moves = []) {
  const sitting = new Sitting(newGame(board ?? dealt(seed), seed, isStrength(mode) ? 2 : 1), 0);
  for (const move of moves) sitting.apply(move);
  return sitting;
}

/**
 * @param {Save | null} game
 * @returns {boolean} Whether the browser stored it.
 */
export const keepGame = (game) => save(KEY, game);

export const isSavedByThisTab = () => load(KEY)?.tab === THIS_TAB;

/** @param {() => void} onChange */
export const watchSavedGame = (onChange) => watch(KEY, onChange);

/**
 * The game's time now. Only a solo game's clock stops while it is not on the screen.
 * @param {Save} game
 */
export const elapsedMsOf = ({ mode, elapsedMs, startedAt }) =>
  mode === "solo" ? elapsedMs : Math.max(elapsedMs, Date.now() - startedAt);

/** @param {Save} game */
export const remainingMs = (game) => sittingOf(game, game.moves).ending.atMs - elapsedMsOf(game);

/** Drops the saved game. The moves of a ranked try go to the outbox. */
export function endSavedGame() {
  const game = savedGame();
  if (game?.attempt && game.moves.length) keepResult(game.attempt, game.moves);
  keepGame(null);
}

/** @returns {Save | null} Null also for a save that is damaged. */
export function savedGame() {
  const game = load(KEY);
  try {
    return hasShape(game) && sittingOf(game, game.moves) ? game : null;
  } catch {
    return null;
  }
}

/** @param {Save} game */
function hasShape({ mode, seed, board, attempt, moves, elapsedMs, startedAt }) {
  const numbers = moves.flatMap(({ atMs, seat, pair }) => [atMs, seat, ...(pair?.flat() ?? [])]);
  return (
    [seed, elapsedMs, startedAt, ...numbers].every(Number.isSafeInteger) &&
    (mode === "daily" ? isFullBoard(board ?? []) : !board && (mode === "solo" || isStrength(mode))) &&
    (!attempt || [attempt.id, attempt.date, attempt.member].every((text) => /^[\da-f-]+$/.test(text)))
  );
}

/** @param {Board} board */
function isFullBoard(board) {
  const tiles = board.flat();
  const isWhole = board.length === ROWS && board.every((row) => row.length === COLUMNS);
  return isWhole && KINDS.every((kind) => tiles.filter((tile) => tile === kind).length === 4);
}
