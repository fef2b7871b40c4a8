/** The two decks, which one page shows alike: the open one in this browser, the ranked one on the server. */

import { showNewDay } from "../daily/new-day.js";
import { withRetries } from "../daily/retry.js";
import { asProblem, Problem, post } from "../ui/js/api.js";
import { gettext } from "../ui/js/i18n.js";
import { load, save, watch } from "../ui/js/storage.js";
import { uuid } from "../ui/js/uuid.js";
import { after, FRESH_TABLE, newGame, openDeck } from "./engine.js";

/** @import { Action, Table } from "./engine.js" */

const KEY = "twenty-one.open";

/**
 * Each day has its own save, since yesterday's page may still be open. A lone save is read as a list of one.
 * @returns {{date: string, actions: unknown}[]}
 */
const saves = () => [load(KEY)].flat().filter((each) => typeof each?.date === "string");

export class OpenDeck {
  /** @type {Action[]} */
  #actions = [];
  #game;

  /**
   * @param {string} date
   * @param {() => void} onChange Called when another tab has played on.
   */
  constructor(date, onChange) {
    this.date = date;
    this.#game = newGame(openDeck(date));
    this.#readSave();
    watch(KEY, () => this.#readSave() && onChange());
  }

  get table() {
    return this.#game.table;
  }

  /** @param {Action} action */
  async act(action) {
    // Another tab may have played on, and must not be undone.
    if (this.#readSave()) return;
    this.#game = after(this.#game, action);
    this.#actions.push(action);
    const later = saves().filter(({ date }) => date > this.date);
    save(KEY, [{ date: this.date, actions: this.#actions }, ...later]);
  }

  /** Loads this date's save, if it is valid and further on than the game in this tab. */
  #readSave() {
    const actions = saves().find(({ date }) => date === this.date)?.actions;
    const isValid =
      Array.isArray(actions) && actions.every((action) => action === "draw" || action === "stand");
    if (!isValid || actions.length <= this.#actions.length) return false;
    try {
      this.#game = actions.reduce(after, newGame(openDeck(this.date)));
    } catch {
      return false;
    }
    this.#actions = actions;
    return true;
  }
}

export class RankedDeck {
  #game;
  #today;

  /**
   * @param {string} today
   * @param {(Table & {id: string, date: string, version: number}) | null} game Null until the first card.
   */
  constructor(today, game) {
    this.#today = today;
    this.#game = game;
  }

  get date() {
    return this.#game?.date ?? this.#today;
  }

  get table() {
    return this.#game ?? FRESH_TABLE;
  }

  /**
   * @param {Action} action
   * @param {(problem: Problem) => void} [onProblem]
   * @throws {Problem}
   */
  async act(action, onProblem) {
    const decision = { id: uuid(), version: this.#game?.version ?? 0 };
    const game = this.#game ?? (await withRetries(() => post("games/twenty-one/tries/"), onProblem));
    // The page was opened before midnight. It must not spend today's one game under yesterday's date.
    if (game.date !== this.date) {
      showNewDay();
      throw new Problem(409, {
        code: "day_changed",
        detail: gettext("The day has changed, so no card was drawn."),
      });
    }
    const path = `games/twenty-one/tries/${game.id}/${action}/`;
    try {
      this.#game = await withRetries(() => post(path, decision), onProblem);
    } catch (error) {
      const problem = asProblem(error);
      if (problem.code === "stale_version") this.#game = problem.body.game;
      if (problem.code === "day_closed") this.#game = { ...game, ending: "day_closed" };
      throw problem;
    }
  }
}
