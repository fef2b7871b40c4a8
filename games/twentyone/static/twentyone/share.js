/**
 * The text that friends swap, and how two results compare.
 *
 * Its words are not in the catalog: a page in either language must read both.
 */

import { HANDS_PER_STAGE, LIMIT, TARGETS } from "./engine.js";

/** @typedef {{deck: "open" | "ranked", date: string, stage: number, total: number, busts: number}} Result */
/** @typedef {"won" | "lost" | "won_on_busts" | "lost_on_busts" | "tie" | "other_day" | "other_deck" | "impossible"} Verdict */

export const MAX_PASTE = 5000;
const BEST_HAND = 2 * LIMIT;
/** The sum of all 52 cards, with each ace as 11. */
const DECK_SUM = 380;

const DECK_NAMES = {
  en: { open: "open deck", ranked: "ranked deck" },
  ko: { open: "공개 덱", ranked: "랭킹 덱" },
};

/** @type {(result: Result, language: string) => string} */
export function shareText({ deck, date, stage, total, busts }, language) {
  if (language === "ko") {
    return `스물하나 ${date} ${DECK_NAMES.ko[deck]}\n${stage}단계 · 총점 ${total}점 · 무너짐 ${busts}번`;
  }
  const bustCount = busts === 1 ? "1 bust" : `${busts} busts`;
  return `Twenty-one ${date} ${DECK_NAMES.en[deck]}\nStage ${stage} · ${total} points · ${bustCount}`;
}

// Read from text whose punctuation, quote marks and line ends have all become single spaces.
// Each figure is followed by a word, so a text cut short is not read as a smaller number.
const DATE = String.raw`(?<year>\d{4}) (?<month>\d\d?) (?<day>\d\d?)`;
const PATTERNS = [
  String.raw`twenty ?one ?${DATE} ?(?:open|(?<ranked>ranked)) ?deck ?stage ?(?<stage>\d) (?<total>\d{1,3}) ?points ?(?<busts>\d\d?) ?bust`,
  String.raw`스물 ?하나 ?${DATE} ?(?:공개|(?<ranked>랭킹)) ?덱 ?(?<stage>\d) ?단계 ?총점 ?(?<total>\d{1,3}) ?점 ?무너짐 ?(?<busts>\d\d?) ?번`,
].map((pattern) => new RegExp(pattern, "gu"));

/**
 * Every result in a pasted text, in the order written.
 * @param {string} text
 * @returns {Result[]}
 */
export function resultsIn(text) {
  const plain = text
    .slice(0, MAX_PASTE)
    .replace(/\p{Cf}/gu, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");
  return PATTERNS.flatMap((pattern) => [...plain.matchAll(pattern)])
    .sort((a, b) => a.index - b.index)
    .map(({ groups = {} }) => resultOf(groups))
    .filter(({ date }) => new Date(date).toJSON()?.startsWith(date));
}

/** @type {(groups: Record<string, string>) => Result} */
const resultOf = ({ ranked, year, month, day, stage, total, busts }) => ({
  deck: ranked ? "ranked" : "open",
  date: `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`,
  stage: Number(stage),
  total: Number(total),
  busts: Number(busts),
});

/**
 * Whether the figures are within what the rules allow for that stage.
 * @param {Result} result
 */
function isPossible({ stage, total, busts }) {
  if (stage < 1 || stage > TARGETS.length) return false;
  const passed = TARGETS.slice(0, stage - 1);
  /** @type {(each: (target: number) => number) => number} */
  const sum = (each) => passed.reduce((figure, target) => figure + each(target), 0);
  // Reaching a target moves the game on, so only the last stage can show a score at or above its target.
  const mostInStage = TARGETS[stage - 1] - 1 + (stage === TARGETS.length ? BEST_HAND : 0);
  return (
    total >= sum((target) => target) &&
    total <= sum((target) => target - 1 + BEST_HAND) + mostInStage &&
    total <= (stage * HANDS_PER_STAGE - busts) * BEST_HAND &&
    busts <= stage * HANDS_PER_STAGE - sum((target) => Math.ceil(target / BEST_HAND)) &&
    total / 2 + busts * (LIMIT + 1) <= DECK_SUM
  );
}

/** @type {(mine: Result, theirs: Result) => Verdict} */
export function compare(mine, theirs) {
  if (mine.date !== theirs.date) return "other_day";
  if (mine.deck !== theirs.deck) return "other_deck";
  if (!isPossible(theirs)) return "impossible";
  if (mine.total !== theirs.total) return mine.total > theirs.total ? "won" : "lost";
  if (mine.busts !== theirs.busts) return mine.busts < theirs.busts ? "won_on_busts" : "lost_on_busts";
  return "tie";
}
