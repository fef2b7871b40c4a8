/**
 * Keeps a screen's picture of the room current.
 *
 * @import {Floor} from "./types.js"
 */

import { follow } from "../live/follow.js";
import { API_ROOT, asProblem, get } from "../ui/js/api.js";

/** A busy room changes many times a second, and one look covers them all. */
const REST_MS = 1000;
/** Tables stall, tablets fall silent and the night ends without any event. */
const LOOK_AGAIN_MS = 30_000;

export class Room {
  /** @type {Floor | null} */
  floor = null;
  /** @type {import("../live/follow.js").State} */
  connection = "live";
  #aheadMs = 0;
  #isLooking = false;
  #isOutdated = false;
  #lookFailed = false;

  /**
   * @param {() => Promise<void>} loadMore Fetches whatever else the screen shows.
   * @param {() => void} draw Also called each second, for the clocks.
   */
  constructor(loadMore, draw) {
    this.loadMore = loadMore;
    this.draw = draw;
  }

  watch() {
    follow(`${API_ROOT}floor/events/`, {
      onVersion: () => this.look(),
      onState: (state) => {
        this.connection = state;
      },
    });
    setInterval(() => document.hidden || this.connection === "refused" || this.look(), LOOK_AGAIN_MS);
    setInterval(this.draw, 1000);
    this.look();
  }

  /** The server's time, so that a screen with a wrong clock still counts down with the tablets. */
  get nowMs() {
    return Date.now() + this.#aheadMs;
  }

  get isCurrent() {
    return this.connection === "live" && !this.#lookFailed;
  }

  async look() {
    this.#isOutdated = true;
    if (this.#isLooking) return;
    this.#isLooking = true;
    while (this.#isOutdated) {
      this.#isOutdated = false;
      await this.#load();
      this.draw();
      await new Promise((resume) => setTimeout(resume, REST_MS));
    }
    this.#isLooking = false;
  }

  async #load() {
    try {
      const [floor] = await Promise.all([get("floor/"), this.loadMore()]);
      this.floor = floor;
      this.#aheadMs = Date.parse(floor.server_time) - Date.now();
      this.#lookFailed = false;
    } catch (error) {
      this.#lookFailed = true;
      // While the stream is away, its return will prompt the next look.
      this.#isOutdated ||= asProblem(error).retryable && this.connection === "live";
    }
  }
}
