/**
 * Every write to a match waits here until the server has it. Writes go out in order, each under the id
 * and version it was made with, so sending one twice is harmless. The first refusal stops the queue.
 *
 * @import {Match} from "../types.js"
 * @import {Write} from "./writes.js"
 *
 * @typedef {{code: string, detail: string}} Refusal
 * @typedef {{saved: Match, writes: Write[], refusal: Refusal | null}} State
 */

import { asProblem, getIfChanged, post } from "../../ui/js/api.js";
import { load, save } from "../../ui/js/storage.js";
import { uuid } from "../../ui/js/uuid.js";
import { setClock } from "./clock.js";
import { wholeMatch } from "./delta.js";
import { EXTEND, project, rebase } from "./writes.js";

const RETRY_MS = 2000;
const UNSENT = "unsent";

/**
 * The matches that have writes waiting on this device, whichever page or table they were entered at.
 * @returns {Match[]}
 */
export function matchesWithUnsentWrites() {
  return (load(UNSENT) ?? []).flatMap((/** @type {string} */ id) => load(`outbox:${id}`)?.saved ?? []);
}

export class Outbox {
  /** Whether the last request went unanswered. */
  isAway = false;
  /** Whether the device is signed out or unpaired. Its writes wait, as they do while the server is away. */
  isSignedOut = false;
  /** Why the server cannot store anything just now, such as a full disk, if it said. */
  serverFault = "";
  /** False if the browser refuses storage, so that waiting writes would die with the page. */
  isKept = true;
  /** @type {State} */
  #state;
  #isSending = false;
  /**
   * Whether small answers can build on the saved match. One that was kept on the device may be in another
   * language, and a server that was away may have been restored from a backup.
   */
  #isBase;
  /** @type {{etag?: string}} */
  #seen = {};
  #onChange;
  #key;
  #path;

  /**
   * @param {Match} match
   * @param {() => void} onChange
   * @param {{isFresh?: boolean}} [options] Whether the server has just sent this match.
   */
  constructor(match, onChange, { isFresh = false } = {}) {
    this.#key = `outbox:${match.id}`;
    this.#path = `matches/${match.id}/`;
    this.#onChange = onChange;
    this.#state = load(this.#key) ?? { saved: match, writes: [], refusal: null };
    this.#isBase = isFresh && this.saved === match;
    this.#send();
  }

  /** The match as the server last gave it. */
  get saved() {
    return this.#state.saved;
  }

  /** The match as the players have entered it. */
  get match() {
    return project(this.saved, this.refusal ? [] : this.writes);
  }

  get writes() {
    return this.#state.writes;
  }

  get refusal() {
    return this.#state.refusal;
  }

  /** @param {Pick<Write, "route"> & Partial<Write>} write */
  add(write) {
    const next = { id: uuid(), version: this.match.version, body: {}, ...write };
    this.#update(({ writes }) => ({ writes: [...writes, next] }));
    this.#send();
  }

  /** Fetches what other devices wrote, unless writes are being sent, whose answers bring the match. */
  async refresh() {
    try {
      const base = this.saved;
      const seen = this.#isBase ? { ...this.#seen } : {};
      const answer = await getIfChanged(this.#path + this.#since(), seen);
      this.#heard(null);
      this.#update(({ writes, refusal }) => {
        if (!answer || (writes.length && !refusal)) return {};
        this.#seen = seen;
        return this.#newer(base, answer);
      });
    } catch (error) {
      this.#heard(asProblem(error));
      this.#onChange();
    }
    this.#send();
  }

  /** After a refusal: sends the writes again, to follow the match as it now is. */
  resend() {
    // Only a stale write is known not to be stored. Any other keeps its id, so it cannot count twice.
    const isStale = this.refusal?.code === "stale_version";
    this.#update(({ saved, writes }) => ({
      writes: isStale ? rebase(saved, writes, uuid) : writes,
      refusal: null,
    }));
    this.#send();
  }

  /** After a refusal: gives up the first write, and leaves the rest for the players to decide on. */
  dropFirst() {
    this.#update(({ saved, writes }) => ({ writes: rebase(saved, writes.slice(1), uuid), refusal: null }));
    this.#send();
  }

  /** After a refusal: gives up every waiting write. */
  clear() {
    this.#update(() => ({ writes: [], refusal: null }));
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.writes.length && !this.refusal) await this.#deliver(this.writes[0]);
    this.#isSending = false;
  }

  /** @param {Write} write */
  async #deliver({ id, version, route, body }) {
    const base = this.saved;
    try {
      const answer = await post(this.#path + route + this.#since(), { ...body, id, version });
      this.#heard(null);
      this.#update(({ writes }) => ({
        ...this.#newer(base, answer),
        writes: writes.filter((write) => write.id !== id),
      }));
    } catch (error) {
      const { code, message, body: problem } = asProblem(error);
      this.#heard(asProblem(error));
      if (this.isAway) {
        this.#onChange();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      } else {
        // More time conflicts only with other added time, not with a deal that came first.
        const isStillWanted =
          route === EXTEND && this.writes.length === 1 && problem.match?.ends_at === this.saved.ends_at;
        const refusal = { code, detail: message };
        this.#update(({ writes }) =>
          writes[0]?.id === id ? { ...this.#newer(base, problem.match), refusal } : {},
        );
        if (isStillWanted) this.resend();
      }
    }
  }

  /** @param {import("../../ui/js/api.js").Problem | null} problem */
  #heard(problem) {
    this.isSignedOut = problem?.status === 401;
    this.serverFault = problem?.status === 503 ? problem.message : "";
    this.isAway = this.isSignedOut || Boolean(problem?.retryable);
    if (this.isAway) this.#isBase = false;
  }

  #since() {
    return this.#isBase ? `?since=${this.saved.version}` : "";
  }

  /**
   * Answers can arrive out of order.
   * @param {Match} base The saved match when the request was made.
   * @param {Match | undefined} answer
   */
  #newer(base, answer) {
    if (!answer || answer.version < this.saved.version) return {};
    setClock(answer.server_time);
    this.#isBase ||= !("delta" in answer);
    return { saved: wholeMatch(base, answer) };
  }

  /** @param {(state: State) => Partial<State>} change */
  #update(change) {
    // Another tab may have added to the queue, or sent it.
    if (this.isKept) this.#state = load(this.#key) ?? { saved: this.saved, writes: [], refusal: null };
    this.#state = { ...this.#state, ...change(this.#state) };
    this.isKept = save(this.#key, this.writes.length ? this.#state : null);
    const unsent = [...matchesWithUnsentWrites(), ...(this.writes.length ? [this.saved] : [])];
    save(UNSENT, [...new Set(unsent.map(({ id }) => id))]);
    this.#onChange();
  }
}
