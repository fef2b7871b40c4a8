/** What the table does not need in order to show a match. It is fetched as soon as the page has loaded. */

export { isEditingDeal, scoreSheet } from "../score-sheet/score-sheet.js";
export { Start } from "../start/start.js";
export { isTyping, typingView } from "../typed/typing.js";

const STYLE_SHEETS = ["start", "score-sheet", "typed"];

export function loadStyles() {
  const load = (/** @type {string} */ name) =>
    new Promise((onload, onerror) => {
      const href = new URL(`../css/${name}.css`, import.meta.url).href;
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }),
      );
    });
  return Promise.all(STYLE_SHEETS.map(load));
}
