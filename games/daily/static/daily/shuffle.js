/** The small generator behind every shuffle that is no secret. The server has the same in games/shuffle.py. */

/** Mulberry32. */
export class Generator {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = seed;
  }

  /**
   * Seeded with the 32-bit FNV-1a hash of ASCII text.
   * @param {string} text
   */
  static fromText(text) {
    let seed = 0x811c9dc5;
    for (const letter of text) seed = Math.imul(seed ^ letter.charCodeAt(0), 0x01000193);
    return new Generator(seed >>> 0);
  }

  next() {
    this.#state = (this.#state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  /** From 0 up to 1, never 1 itself. */
  fraction() {
    return this.next() / 2 ** 32;
  }

  /**
   * Fisher-Yates, from the last place down.
   * @template T
   * @param {readonly T[]} things
   */
  shuffled(things) {
    const order = [...things];
    for (let place = order.length - 1; place > 0; place--) {
      const other = this.next() % (place + 1);
      [order[place], order[other]] = [order[other], order[place]];
    }
    return order;
  }
}
