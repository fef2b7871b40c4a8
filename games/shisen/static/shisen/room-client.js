/** This browser's seat in a versus room, and the requests that go with it. */

import { oneAtATime, withRetries } from "../daily/retry.js";
import { follow } from "../live/follow.js";
import { API_ROOT, asProblem, get, post } from "../ui/js/api.js";
import { load, save } from "../ui/js/storage.js";
import { uuid } from "../ui/js/uuid.js";

/** @import { Problem } from "../ui/js/api.js" */
/** @import { Cell, Pair } from "./engine/lines.js" */

/** @typedef {"here" | "away" | "left"} Presence */

/**
 * @typedef {object} Room
 * @property {number} version
 * @property {number} round
 * @property {number | null} seat
 * @property {{name: string, selected: Cell | null, wants_rematch: boolean, presence: Presence}[]} players
 * @property {{seed: number, elapsed_ms: number, ending: object | null} | null} game
 * @property {{id: string, seat: number, at_ms: number, pair: Pair | null}[]} moves
 */

const KEY = "shisen.seat";
const REPORT_EVERY_MS = 4000;
/** Longer than any game lasts. */
const RETURN_WITHIN_MS = 5 * 60_000;
const kept = load(KEY);
const key = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(kept?.key) ? kept.key : uuid();

/** @returns {string | null} The room whose page this browser was on a moment ago, and did not leave for good. */
export function recentRoom() {
  const seat = load(KEY);
  return Date.now() - seat?.awayAt < RETURN_WITHIN_MS ? encodeURIComponent(seat.room) : null;
}

/** @param {string} name */
export async function openRoom(name) {
  const { id } = await post("games/shisen/versus/", { id: uuid(), key, name, is_here: false });
  save(KEY, { key, room: id });
  return id;
}

export class RoomClient {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #version = -1;
  #leaving = new AbortController();

  /**
   * @param {string} id
   * @param {{onRoom: (room: Room) => void, onProblem: (problem: Problem | null) => void}} handlers
   *   `onProblem` gets null when the problem is over.
   */
  constructor(id, handlers) {
    this.id = id;
    this.path = `games/shisen/versus/${id}/`;
    this.handlers = handlers;
    this.refresh = oneAtATime(() => this.#request(() => get(this.path)));
  }

  get wasSeated() {
    return kept?.room === this.id;
  }

  /**
   * Takes the free seat or the one held before, and follows the room from then on.
   * @param {string} name
   * @returns {Promise<number>} The seat.
   */
  async join(name) {
    save(KEY, { ...kept, key });
    const { seat } = await withRetries(
      () => post(`${this.path}join/`, { key, name, is_here: !document.hidden }),
      this.handlers.onProblem,
    );
    save(KEY, { key, room: this.id });
    this.#reportPresence();
    const stopFollowing = follow(`${API_ROOT}${this.path}events/`, {
      onVersion: (version) => version > this.#version && this.refresh(),
      // A read either brings the room up to date or finds out what is wrong.
      onState: () => this.refresh(),
    });
    this.#leaving.signal.addEventListener("abort", stopFollowing);
    return seat;
  }

  /** Gives up the seat. If the server cannot be reached, it notices the silence instead. */
  async leave() {
    if (this.#leaving.signal.aborted) return;
    this.#leaving.abort();
    if (load(KEY)?.room === this.id) save(KEY, { key });
    await post(`${this.path}leave/`, { key }).catch(asProblem);
  }

  /** Each answer also brings the room, which is how an opponent who has gone silent is noticed. */
  #reportPresence() {
    const { signal } = this.#leaving;
    const path = `${this.path}presence/`;
    const reportAway = () => {
      if (load(KEY)?.room === this.id) save(KEY, { key, room: this.id, awayAt: Date.now() });
      post(path, { key, is_here: false }, { keepalive: true }).catch(asProblem);
    };
    const reportHere = oneAtATime(() => this.#request(() => post(path, { key, is_here: !document.hidden })));
    document.addEventListener("visibilitychange", () => (document.hidden ? reportAway() : reportHere()), {
      signal,
    });
    // Safari may leave a page without a `visibilitychange`.
    addEventListener("pagehide", reportAway, { signal });
    setInterval(() => document.hidden || reportHere(), REPORT_EVERY_MS);
  }

  /**
   * Writes go one after another, since a pair may need the one before it to have gone.
   * @param {string} route
   * @param {() => object | null} bodyNow Asked when its turn comes. Null drops the write.
   */
  send(route, bodyNow) {
    const sent = this.#queue.then(() => {
      const body = bodyNow();
      return body && this.#request(() => post(`${this.path}${route}/`, { key, ...body }));
    });
    this.#queue = sent;
    return sent;
  }

  /** @param {() => Promise<Room>} request */
  async #request(request) {
    const { onRoom, onProblem } = this.handlers;
    if (this.#leaving.signal.aborted) return;
    try {
      const room = await withRetries(request, onProblem);
      onProblem(null);
      if (room.version < this.#version) return;
      this.#version = room.version;
      onRoom(room);
    } catch (error) {
      if (!this.#leaving.signal.aborted) onProblem(asProblem(error));
    }
  }
}
