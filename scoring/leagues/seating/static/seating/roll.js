/** Finding, ticking and counting the players who are here, and adding a newcomer in place. */

import { matches, plain } from "../pages/start/search.js";
import { asProblem, post } from "../ui/js/api.js";
import { byId, h, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";

const roll = byId("roll");
const search = /** @type {HTMLInputElement} */ (byId("roll-search"));
const newcomer = /** @type {HTMLButtonElement} */ (byId("roll-add"));

const boxes = () => [...roll.querySelectorAll("input")];

function showCount() {
  const players = boxes().filter((box) => box.checked).length;
  const figures = { players, tables: Math.floor(players / 4), left: players % 4 };
  byId("roll-count").textContent = gettext("Here %(players)s · tables %(tables)s · out %(left)s", figures);
}

function showFound() {
  const name = search.value.trim();
  const labels = [...roll.querySelectorAll("label")];
  for (const label of labels) label.hidden = !matches(label.textContent ?? "", name);
  newcomer.hidden = !name || labels.some((label) => plain(label.textContent ?? "") === plain(name));
  newcomer.textContent = gettext("Add “%(name)s” as a new player", { name });
  render(byId("roll-problem"));
}

/** @param {boolean} checked */
function tickShown(checked) {
  for (const box of boxes()) if (!box.parentElement?.hidden) box.checked = checked;
  showCount();
}

async function addNewcomer() {
  newcomer.disabled = true;
  try {
    const { id, name } = await post("players/", { name: search.value });
    const label = document.createElement("label");
    const box = h("input", { type: "checkbox", name: "players", value: id, checked: true });
    render(label, box, h("span", null, name));
    roll.prepend(label);
    search.value = "";
    search.focus();
    showFound();
    showCount();
  } catch (error) {
    render(byId("roll-problem"), h("p.notice.error", null, asProblem(error).message));
  } finally {
    newcomer.disabled = false;
  }
}

search.addEventListener("input", showFound);
search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
newcomer.addEventListener("click", addNewcomer);
byId("roll-all").addEventListener("click", () => tickShown(true));
byId("roll-none").addEventListener("click", () => tickShown(false));
roll.addEventListener("change", showCount);
showCount();
