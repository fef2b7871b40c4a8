/**
 * Suggests players under a `PlayerField` or a `PlayersField`. A tap takes a suggestion, and Enter takes the
 * first. The field holds only text, so it can still be typed in full if no suggestion arrives.
 */

import { asProblem, get } from "../ui/js/api.js";
import { byId, h, render } from "../ui/js/dom.js";

/** @typedef {{text: string, note: string}} Suggestion */

const SHOWN = 6;

/** @param {HTMLElement} list */
function suggestIn(list) {
  const field = /** @type {HTMLInputElement | HTMLTextAreaElement} */ (byId(list.dataset.for ?? ""));
  const hasLines = field instanceof HTMLTextAreaElement;
  let latest = 0;
  /** @type {number | null} Where the last key was typed. Until then, a list's suggestions add a line. */
  let caret = hasLines ? null : 0;

  /** The field's text in three parts: before the line that is being typed, that line, and after it. */
  function parts() {
    const { value } = field;
    if (caret === null) return [`${value.trim()}\n`.trimStart(), "", ""];
    const start = value.slice(0, caret).lastIndexOf("\n") + 1;
    const end = `${value}\n`.indexOf("\n", caret);
    return [value.slice(0, start), value.slice(start, end), value.slice(end + 1)];
  }

  /** @returns {Promise<Suggestion[]>} */
  async function suggestions() {
    const [before, typed, after] = parts();
    if (!hasLines && !typed.trim()) return [];
    const listed = `${before}${after}`.split("\n");
    try {
      /** @type {{results: Suggestion[]}} */
      const { results } = await get(`${list.dataset.suggestions}?${new URLSearchParams({ q: typed })}`);
      return results.filter(({ text }) => text === typed || !listed.includes(text)).slice(0, SHOWN);
    } catch (error) {
      asProblem(error); // The server checks the name when the form is saved.
      return [];
    }
  }

  async function update() {
    const request = ++latest;
    const found = await suggestions();
    if (request !== latest) return;
    const isComplete = !hasLines && found.length === 1 && found[0].text === field.value;
    render(list, !isComplete && found.map(button));
  }

  /** @param {Suggestion} suggestion */
  const button = ({ text, note }) =>
    h(
      "button.button",
      // The field keeps the focus, and so its caret. Tab passes over the buttons to the next field.
      { type: "button", key: text, tabindex: -1, onmousedown: cancel, onclick: () => take(text) },
      h("span", null, text, note && [h("br"), h("small.muted", null, note)]),
    );

  /** @param {string} text */
  function take(text) {
    const [before, , after] = parts();
    field.blur(); // This ends a half-composed Hangul syllable, which would otherwise be added to the name.
    field.value = hasLines ? `${before}${text}\n${after}` : text;
    if (hasLines) {
      field.focus();
      field.setSelectionRange(before.length + text.length + 1, before.length + text.length + 1);
    }
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (hasLines) return;
    latest++;
    render(list);
    focusNextField();
  }

  function focusNextField() {
    const controls = [...(field.form?.querySelectorAll("input:not([type=hidden]), select, textarea") ?? [])];
    const next = controls[controls.indexOf(field) + 1];
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {KeyboardEvent} event */
  async function takeFirst(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    caret = field.selectionStart;
    const [typed, [before, line]] = [field.value, parts()];
    if (!line.trim() || (hasLines && caret === before.length)) return;
    event.preventDefault();
    const [first] = await suggestions();
    // Enter never chooses a namesake, or someone who is off the list, unless that is what was typed.
    if (field.value === typed && (!first?.note || first.text === line)) take(first?.text ?? line);
  }

  field.addEventListener("input", () => {
    caret = field.selectionStart;
    update();
  });
  /** @type {HTMLElement} */ (field).addEventListener("keydown", takeFirst);
  if (hasLines || field.getAttribute("aria-invalid")) update();
}

/** @param {Event} event */
function cancel(event) {
  event.preventDefault();
}

for (const list of document.querySelectorAll("[data-suggestions]")) {
  if (list instanceof HTMLElement) suggestIn(list);
}
