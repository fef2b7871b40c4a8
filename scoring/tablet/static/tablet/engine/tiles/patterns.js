/**
 * Reads the notation of patterns, which the server has checked already. See `scoring.engine.patterns`.
 *
 * A binding gives each of a pattern's letters a value. A set of bindings is a bigint with a bit for each.
 *
 * @import {Seat} from "../../types.js"
 * @import {Group} from "./groups.js"
 *
 * @typedef {object} PatternDocument
 * @property {string[]} [groups]
 * @property {string[]} [shape]
 * @property {string[]} [without]
 * @property {string} [only]
 * @property {string[]} [some]
 * @property {string} [every_group]
 * @property {string} [waiting]
 * @property {string} [won_on]
 * @property {string} [won_in]
 * @property {string[]} [when]
 * @property {string[]} [flowers]
 * @property {string} [shows]
 *
 * @typedef {{copies: number, different: boolean, exposure?: string, form: string, tiles: string}} Wanted
 * @typedef {Wanted & {letters: string[]}} Part
 * @typedef {Record<string, number>} Binding
 */

import { SEATS } from "../seats.js";
import { HONOURS, KINDS, NAMES, tilesOf } from "./groups.js";

/** @type {Record<string, string>} */
const NAMED_TILES = {
  any: "** 1234567z",
  suited: "**",
  minor: "2345678*",
  terminal: "19*",
  major: "19* 1234567z",
  honour: "1234567z",
  wind: "1234z",
  dragon: "567z",
};
/** @type {Record<string, string[]>} */
const FORMS = { set: ["pung", "kong"], meld: ["chow", "pung", "kong"] };
const WORD = /^(?:(\d+)|\*|([xyw])(?:\+(\d))?)([mpszABC*])$/;
const PART = /^(?:(\d+) )?(different )?(?:(open|closed) )?([a-z]+)(?: (.+))?$/;

/** @type {WeakMap<PatternDocument, Map<string, Pattern>>} */
const patterns = new WeakMap();

/**
 * @param {PatternDocument} document
 * @param {{seat: Seat, roundWind: Seat}} winds
 */
export function patternOf(document, { seat, roundWind }) {
  const byWinds = patterns.get(document) ?? new Map();
  if (!byWinds.size) patterns.set(document, byWinds);
  if (!byWinds.has(seat + roundWind)) byWinds.set(seat + roundWind, new Pattern(document, seat, roundWind));
  return /** @type {Pattern} */ (byWinds.get(seat + roundWind));
}

/**
 * @param {string} text
 * @returns {Part}
 */
export function partOf(text) {
  const [, copies = 1, different, exposure, form, tiles = "any"] = PART.exec(text) ?? [];
  return {
    copies: Number(copies),
    different: Boolean(different),
    exposure,
    form,
    tiles,
    letters: lettersIn(tiles),
  };
}

/** @param {string} text */
function lettersIn(text) {
  const words = text.split(" ").filter((word) => WORD.test(word));
  return words.join("").match(/[ABCxyw]/g) ?? /** @type {string[]} */ ([]);
}

/** A pattern as it applies to one seat in one round. */
export class Pattern {
  /** @type {Map<string, Map<string | number, any>>} */
  #known = new Map();

  /**
   * @param {PatternDocument} document
   * @param {Seat} seat
   * @param {Seat} roundWind
   */
  constructor(document, seat, roundWind) {
    this.document = document;
    this.parts = (document.groups ?? document.shape ?? []).map(partOf);
    const windOf = (/** @type {Seat} */ wind) => `${SEATS.indexOf(wind) + 1}z`;
    /** @type {Record<string, string>} */
    this.named = { ...NAMED_TILES, seat_wind: windOf(seat), round_wind: windOf(roundWind) };
    const letters = lettersIn(Object.values(document).flat().join(" "));
    const used = (/** @type {string} */ some) => [...some].filter((letter) => letters.includes(letter));
    this.suitChoices = assignments(used("ABC"), 3, [{}]);
    this.bindings = assignments(used("xyw"), 9, this.suitChoices);
    this.every = (1n << BigInt(this.bindings.length)) - 1n;
  }

  /**
   * The bindings under which one of these words names the tile.
   * @param {string} words
   * @param {number} tile
   * @returns {bigint}
   */
  ofTile(words, tile) {
    return this.#remember(words, tile, () =>
      anyOf(this.#spelledOut(words).map((word) => this.#ofWord(word, tile))),
    );
  }

  /**
   * The bindings under which the group is one that the part asks for.
   * @param {Part} part
   * @param {Group} group
   */
  ofGroup({ form, exposure, tiles: words }, group) {
    const { tiles } = group;
    if (!(FORMS[form] ?? [form]).includes(group.form)) return 0n;
    if (exposure && Boolean(group.isOpen) !== (exposure === "open")) return 0n;
    if (form === "knit")
      return this.#remember(words, String(tiles), () => this.#ofKnit(words.split(" "), tiles));
    if (group.form !== "chow") return this.ofTile(words, tiles[0]);
    return this.#remember(words, `chow ${tiles[0]}`, () => {
      // A letter gives a chow's first number, while digits must cover all three of its tiles.
      const having = (/** @type {boolean} */ hasLetter) =>
        this.#spelledOut(words)
          .filter((word) => /^[xyw]/.test(word) === hasLetter)
          .join(" ");
      const byDigits = this.allOf(tiles.map((tile) => this.ofTile(having(false), tile)));
      return byDigits | this.ofTile(having(true), tiles[0]);
    });
  }

  /**
   * The tiles that these words spell out, for each way to choose the suits.
   * @param {string} words
   */
  exactTiles(words) {
    return this.#remember(words, "exactly", () =>
      this.suitChoices.map((suits) => ({
        tiles: tilesOf(words.replace(/[ABC]/g, (letter) => "mps"[suits[letter]])),
        fit: this.allOf(Object.entries(suits).map(([letter, suit]) => this.#where(letter, suit))),
      })),
    );
  }

  /** @param {bigint[]} sets */
  allOf(sets) {
    return sets.reduce((all, set) => all & set, this.every);
  }

  /** @param {string} words */
  #spelledOut(words) {
    return words.split(" ").flatMap((word) => (this.named[word] ?? word).split(" ").filter(Boolean));
  }

  /**
   * @param {string} word
   * @param {number} tile
   */
  #ofWord(word, tile) {
    const [, digits, letter, step = 0, suit] = WORD.exec(word) ?? [];
    const [rank, own] = NAMES[tile];
    const hasSuit = /[mpsz]/.test(suit) ? suit === own : tile < HONOURS;
    if (!hasSuit || (digits && !digits.includes(rank))) return 0n;
    return this.allOf([
      /[ABC]/.test(suit) ? this.#where(suit, "mps".indexOf(own)) : this.every,
      letter ? this.#where(letter, Number(rank) - Number(step) - 1) : this.every,
    ]);
  }

  /**
   * @param {string[]} words
   * @param {number[]} tiles
   * @returns {bigint}
   */
  #ofKnit([word, ...words], tiles) {
    if (!word) return tiles.length ? 0n : this.every;
    const others = (/** @type {number} */ tile) => tiles.filter((other) => other !== tile);
    return anyOf(tiles.map((tile) => this.ofTile(word, tile) & this.#ofKnit(words, others(tile))));
  }

  /**
   * The bindings that give the letter this value.
   * @param {string} letter
   * @param {number} value
   */
  #where(letter, value) {
    return this.#remember(letter, value, () =>
      BigInt(`0b${this.bindings.map((binding) => Number(binding[letter] === value)).join("")}`),
    );
  }

  /**
   * @template T
   * @param {string} words
   * @param {string | number} question
   * @param {() => T} work
   * @returns {T}
   */
  #remember(words, question, work) {
    const answers = this.#known.get(words) ?? new Map();
    if (!answers.size) this.#known.set(words, answers);
    if (!answers.has(question)) answers.set(question, work());
    return answers.get(question);
  }
}

/** @param {bigint[]} sets */
export function anyOf(sets) {
  return sets.reduce((any, set) => any | set, 0n);
}

/**
 * Extends each binding in every way that gives these letters different values.
 * @param {string[]} letters
 * @param {number} size How many values there are.
 * @param {Binding[]} bindings
 */
function assignments(letters, size, bindings) {
  const isFree = (/** @type {Binding} */ binding, /** @type {number} */ value) =>
    !letters.some((letter) => binding[letter] === value);
  return letters.reduce(
    (partial, letter) =>
      partial.flatMap((binding) =>
        KINDS.slice(0, size)
          .filter((value) => isFree(binding, value))
          .map((value) => ({ ...binding, [letter]: value })),
      ),
    bindings,
  );
}
