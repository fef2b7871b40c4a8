/** The two decks behind one table: the open one in this browser, the ranked one on the server. */

import { persistently } from "../daily/retry.js";
import { asProblem, post } from "../ui/js/api.js";
import { load, save } from "../ui/js/storage.js";
import { uuid } from "../ui/js/uuid.js";
import { after, FRESH_TABLE, newGame, openDeck } from "./engine.js";

/** @import { Problem } from "../ui/js/api.js" */
/** @import { Action, Table } from "./engine.js" */

const KEY = "twenty-one.open";

export class OpenDeck {
  /** @type {Action[]} */
  #actions = [];
  #game;

  /** @param {string} date */
  constructor(date) {
    this.date = date;
    this.#game = newGame(openDeck(date));
    this.#readSave();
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
    save(KEY, { date: this.date, actions: this.#actions });
  }

  /** Takes up the save if it is sound, of this date, and further on. */
  #readSave() {
    const { date, actions } = load(KEY) ?? {};
    const isSound =
      Array.isArray(actions) && actions.every((action) => action === "draw" || action === "stand");
    if (date !== this.date || !isSound || actions.length <= this.#actions.length) return false;
    try {
      this.#game = actions.reduce(after, newGame(openDeck(date)));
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
   * @param {(problem: Problem) => void} [onTrouble]
   * @throws {Problem}
   */
  async act(action, onTrouble) {
    const decision = { id: uuid(), version: this.#game?.version ?? 0 };
    const game = this.#game ?? (await persistently(() => post("games/twenty-one/tries/"), onTrouble));
    const path = `games/twenty-one/tries/${game.id}/${action}/`;
    try {
      this.#game = await persistently(() => post(path, decision), onTrouble);
    } catch (error) {
      const problem = asProblem(error);
      if (problem.code === "stale_version") this.#game = problem.body.game;
      if (problem.code === "day_closed") this.#game = { ...game, ending: "day_closed" };
      throw problem;
    }
  }
}
