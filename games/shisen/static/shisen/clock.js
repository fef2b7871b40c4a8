/** A game's time in whole milliseconds. It is negative during a countdown. */
export class Clock {
  #origin = 0;
  /** The same instant by the wall clock, which keeps running while a phone sleeps. */
  startedAt = 0;
  /** @type {number | null} */
  #pausedAt = null;

  /** @param {number} elapsedMs */
  constructor(elapsedMs) {
    this.set(elapsedMs);
  }

  get now() {
    return this.#pausedAt ?? Math.floor(performance.now() - this.#origin);
  }

  /** @param {number} elapsedMs */
  set(elapsedMs) {
    this.#origin = performance.now() - elapsedMs;
    this.startedAt = Date.now() - elapsedMs;
    this.#pausedAt = null;
  }

  pause() {
    this.#pausedAt = this.now;
  }

  resume() {
    if (this.#pausedAt !== null) this.set(this.#pausedAt);
  }

  /** Adds the time spent asleep. */
  catchUp() {
    if (this.#pausedAt === null) this.set(Math.max(this.now, Date.now() - this.startedAt));
  }
}
