/** Finding, ticking and counting the players who are here. */

import { byId } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";

const roll = byId("roll");
const boxes = /** @type {HTMLInputElement[]} */ ([...roll.querySelectorAll("[type=checkbox]")]);

/** Decomposed, so that half-typed Hangul matches. @param {string} text */
const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/\s/g, "");

function showCount() {
  const players = boxes.filter((box) => box.checked).length;
  const figures = { players, tables: Math.floor(players / 4), left: players % 4 };
  byId("roll-count").textContent = gettext("Here %(players)s · tables %(tables)s · out %(left)s", figures);
}

/** @param {boolean} checked */
function tickShown(checked) {
  for (const box of boxes) if (!box.parentElement?.hidden) box.checked = checked;
  showCount();
}

if (boxes.length) {
  const search = /** @type {HTMLInputElement} */ (byId("roll-search"));
  search.addEventListener("input", () => {
    for (const label of roll.querySelectorAll("label")) {
      label.hidden = !folded(label.textContent ?? "").includes(folded(search.value));
    }
  });
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  byId("roll-all").addEventListener("click", () => tickShown(true));
  byId("roll-none").addEventListener("click", () => tickShown(false));
  roll.addEventListener("change", showCount);
}
showCount();
