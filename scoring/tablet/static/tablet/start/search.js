/** Finds names as they are typed: by initial consonants (ㄱㅁㅅ), and in half-composed Hangul (기, 김ㅁ, 김믽). */

const INITIALS = [..."ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"];
// Compound vowels and finals are spelled as the keys that make them.
const VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(" ");
const FINALS =
  " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(
    " ",
  );
const LONE_COMPOUNDS = "ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ";
const FIRST_SYLLABLE = "가".charCodeAt(0);

/**
 * @param {string} name
 * @param {string} query
 */
export function matches(name, query) {
  const letters = Array.from(plain(name), keystrokes);
  const typed = Array.from(plain(query), keystrokes).join("");
  return !typed || letters.some((_, start) => spells(letters.slice(start), typed));
}

/**
 * Text with a lone consonant or vowel is a search, but nobody's name.
 * @param {string} text
 */
export function canBeName(text) {
  return text !== "" && !/[ㄱ-ㅣ]/.test(text);
}

/**
 * The names in a typed or pasted list. A part with no letter, such as a phone number, is no name.
 * @param {string} text
 */
export function namesIn(text) {
  const parts = text.split(/[,;，、\t\n]/).map((part) => part.trim());
  return parts.filter((part) => (parts.length > 1 ? /\p{L}/u.test(part) : part));
}

/**
 * Text without its case, spaces or accents.
 * @param {string} text
 */
export function plain(text) {
  return text
    .normalize("NFD")
    .replace(/\s|[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

/**
 * Each letter is typed whole or by its first key, and the last may be unfinished.
 * @param {string[]} letters
 * @param {string} typed
 * @returns {boolean}
 */
function spells([letter, ...rest], typed) {
  if (letter === undefined) return false;
  if (letter.startsWith(typed)) return true;
  const spellings = [...new Set([letter, letter[0]])];
  return spellings.some((keys) => typed.startsWith(keys) && spells(rest, typed.slice(keys.length)));
}

/** @param {string} letter */
function keystrokes(letter) {
  if (LONE_COMPOUNDS.includes(letter)) {
    return FINALS.filter((final) => final.length === 2)[LONE_COMPOUNDS.indexOf(letter)];
  }
  if (!/[가-힣]/.test(letter)) return letter;
  const index = letter.charCodeAt(0) - FIRST_SYLLABLE;
  const withoutFinal = Math.floor(index / FINALS.length);
  const initial = INITIALS[Math.floor(withoutFinal / VOWELS.length)];
  return initial + VOWELS[withoutFinal % VOWELS.length] + FINALS[index % FINALS.length];
}
