/**
 * Keeps a device in step with a match's open deal. Unlike the outbox it queues nothing: it sends whatever
 * differs now, one request at a time, and nothing ever waits for it.
 *
 * @import {Problem} from "../../ui/js/api.js"
 * @import {Hand, Seat} from "../types.js"
 *
 * @typedef {{hand: Hand, done: boolean, from_phone: boolean, revision: number}} SharedHand
 * @typedef {{winner: Seat, outcome: "tsumo" | "ron" | null, discarder: Seat | null}} Win
 * @typedef {{tile: string, seats: Seat[]}} Clash
 * @typedef {Win & {id: string, revision: number, hands: Partial<Record<Seat, SharedHand>>, clashes: Clash[]}} OpenDeal
 * @typedef {{version: number, claimed: string[], you: string | null, open_deal: OpenDeal | null}} Phones
 *
 * @typedef {object} Put
 * @property {string} route Under the match.
 * @property {object} body
 * @property {() => unknown} onstored
 * @property {(problem: Problem) => unknown} onrefused The open deal is read again before the next write.
 */

import { asProblem, get, request } from "../../ui/js/api.js";
import { redraw } from "../app.js";

export const RETRY_MS = 2000;
/** Quick taps then share a request, and a device stays well within its rate limit. */
const PAUSE_MS = 200;

export class PhonesLink {
  /** @type {Phones | null} */
  state = null;
  /** Whether the last request went unanswered. */
  isAway = false;
  #isStale = true;
  #isRunning = false;
  #isStopped = false;
  #path;
  #owner;

  /**
   * @param {string} matchId
   * @param {{onstate: (state: Phones) => unknown, nextPut: (state: Phones) => Put | null}} owner
   */
  constructor(matchId, owner) {
    this.#path = `matches/${matchId}/`;
    this.#owner = owner;
  }

  refresh() {
    this.#isStale = true;
    this.run();
  }

  stop() {
    this.#isStopped = true;
  }

  /** Call it whenever there may be something to send. */
  async run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    let mustRead = false;
    while (!this.#isStopped) {
      /** @type {Put | null} */
      const put = this.state && !mustRead ? this.#owner.nextPut(this.state) : null;
      if (!put && !mustRead && !this.#isStale) break;
      mustRead = !(await this.#exchange(put));
      redraw();
      await new Promise((resolve) => setTimeout(resolve, this.isAway ? RETRY_MS : PAUSE_MS));
    }
    this.#isRunning = false;
  }

  /**
   * Sends a write, or else reads. Either is answered with the open deal.
   * @param {Put | null} put
   * @returns {Promise<boolean>} False if it must be read again.
   */
  async #exchange(put) {
    this.#isStale = false;
    try {
      const state = await (put
        ? request("PUT", this.#path + put.route, put.body)
        : get(`${this.#path}phones/`));
      [this.state, this.isAway] = [state, false];
      put?.onstored();
      if (!this.#isStopped) this.#owner.onstate(state);
      return true;
    } catch (error) {
      const problem = asProblem(error);
      this.isAway = problem.retryable;
      if (this.isAway) return false;
      if (put) put.onrefused(problem);
      else this.state = null;
      return !put;
    }
  }
}
