/** Finds, ticks and counts the players who are here, and adds newcomers without leaving the page. */

import { canBeName, matches, plain } from "../tablet/start/search.js";
import { asProblem, post } from "../ui/js/api.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { uuid } from "../ui/js/uuid.js";

/** @type {{playing: Record<string, string>, rosters: Record<string, string[]>, most: number}} */
const { playing, rosters, most } = pageData("attendance-checks");
const attendance = byId("attendance");
const search = /** @type {HTMLInputElement} */ (byId("attendance-search"));
const season = /** @type {HTMLSelectElement} */ (byId("id_season"));
const newcomer = /** @type {HTMLButtonElement} */ (byId("attendance-add"));
/** @type {Map<string, string>} Each new name keeps its id, so that sending it again adds nobody. */
const newIds = new Map();
// A large club's list would fill dozens of screens, so it shows only who is ticked or searched for.
const isLargeClub = attendance.children.length > most;

const boxes = () => [...attendance.querySelectorAll("input")];
/** @param {HTMLInputElement} box */
const nameOf = (box) => box.nextElementSibling?.textContent ?? "";
/** @param {HTMLInputElement} box */
const labelOf = (box) => /** @type {HTMLElement} */ (box.parentElement);
/** @param {string} name */
const boxesOf = (name) => boxes().filter((box) => plain(nameOf(box)) === plain(name));

/** The names in the search box. A comma separates them, unless it is part of a player's name. */
function typedNames() {
  const parts = boxesOf(search.value).length ? [search.value] : search.value.split(/[,，、;]/);
  return [...new Set(parts.map((part) => part.trim()).filter(Boolean))].slice(0, most);
}

/** @param {HTMLInputElement} box */
function warningsFor(box) {
  const [name, table, roster] = [nameOf(box), playing[box.value], rosters[season.value] ?? []];
  const isOutside = roster.length > 0 && !roster.includes(box.value);
  return [
    table && gettext("%(name)s is playing at %(table)s.", { name, table }),
    isOutside && gettext("%(name)s is not on this season's roster.", { name }),
  ].filter(Boolean);
}

/**
 * How many tables are used and how many players sit out, as `scoring.seating.layouts` will decide it.
 * @param {number} players
 */
function layoutFor(players) {
  const chosen = new FormData(season.form ?? undefined);
  const room = chosen.getAll("tables").length || players;
  const [tables, needed] = [Math.min(Math.floor(players / 4), room), Math.ceil(players / 4)];
  const leftovers = chosen.get("leftovers");
  if (leftovers === "threes" && needed * 3 <= players && needed <= room) return { tables: needed, left: 0 };
  return { tables, left: Math.max(0, players - tables * (leftovers === "fives" ? 5 : 4)) };
}

function showTicked() {
  const ticked = boxes().filter((box) => box.checked);
  if (!search.value) for (const box of ticked) labelOf(box).hidden = false;
  const players = ticked.length;
  const figures = { players, ...layoutFor(players) };
  byId("attendance-count").textContent = gettext(
    "Here %(players)s · tables %(tables)s · out %(left)s",
    figures,
  );
  // A form with all of a large club ticked has more fields than the server accepts.
  const tooMany = gettext("A night seats %(most)s players at most. Untick some.", { most });
  search.setCustomValidity(players > most ? tooMany : "");
  const warnings = ticked.flatMap(warningsFor).map((warning) => h("p", null, warning));
  render(byId("attendance-warnings"), warnings.length > 0 && h("div.notice.warning", null, warnings));
}

function showFound() {
  const names = typedNames();
  for (const box of boxes()) {
    const isFound = names.some((name) => matches(nameOf(box), name));
    labelOf(box).hidden = names.length > 0 ? !isFound : isLargeClub && !box.checked;
  }
  newcomer.hidden = names.length < 2 && names.every((name) => boxesOf(name).length || !canBeName(name));
  newcomer.textContent =
    names.length > 1
      ? gettext("Tick these, and add those who are new: %(names)s", { names: names.join(" · ") })
      : gettext("Add “%(name)s” as a new player", { name: names[0] ?? "" });
  render(byId("attendance-problem"));
}

/** @param {boolean} checked */
function tickShown(checked) {
  for (const box of boxes()) if (!labelOf(box).hidden) box.checked = checked;
  showTicked();
}

/** @param {string} typed */
async function addPlayer(typed) {
  newIds.set(typed, newIds.get(typed) ?? uuid());
  const { id, name } = await post("players/", { id: newIds.get(typed), name: typed });
  const label = document.createElement("label");
  const box = h("input", { type: "checkbox", name: "players", value: id, checked: true });
  render(label, box, h("span", null, name));
  attendance.prepend(label);
}

/** Initials, or a name that fits several players, stay in the search box, for staff to tick the right one. */
async function takeNames() {
  newcomer.disabled = true;
  try {
    const names = typedNames();
    const unclear = [];
    for (const name of names) {
      const [box, namesake] = boxesOf(name);
      const hasNickname = boxes().some((each) => plain(nameOf(each)).startsWith(`${plain(name)}(`));
      if (box && !namesake) box.checked = true;
      else if (box || !canBeName(name) || (hasNickname && names.length > 1)) unclear.push(name);
      else await addPlayer(name);
    }
    search.value = unclear.join(", ");
    search.focus();
    showFound();
  } catch (error) {
    render(byId("attendance-problem"), h("p.notice.error", null, asProblem(error).message));
  } finally {
    newcomer.disabled = false;
    showTicked();
  }
}

/**
 * A one-line box would run pasted rows together. Further columns, such as phone numbers, are left out.
 * @param {ClipboardEvent} event
 */
function pasteRows(event) {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  if (!/[\n\t]/.test(text)) return;
  event.preventDefault();
  const rows = text.split(/\r?\n/).map((row) => row.split("\t"));
  const names = (rows.length > 1 ? rows.map(([first]) => first) : rows[0]).filter((cell) =>
    /\p{L}/u.test(cell),
  );
  search.setRangeText(names.join(", "), search.selectionStart ?? 0, search.selectionEnd ?? 0, "end");
  showFound();
}

search.addEventListener("input", showFound);
search.addEventListener("paste", pasteRows);
search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
newcomer.addEventListener("click", takeNames);
byId("attendance-all").addEventListener("click", () => tickShown(true));
byId("attendance-none").addEventListener("click", () => tickShown(false));
season.form?.addEventListener("change", showTicked);
byId("attendance-hint").hidden = !isLargeClub;
showFound();
showTicked();
