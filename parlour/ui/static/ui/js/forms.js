/**
 * For pages with a form to post. What was typed is kept for as long as the visit lasts, and the server stores
 * each filled-in form once for the visit's id.
 */

import { gettext } from "./i18n.js";
import { carryVisit, isUnanswered, visit } from "./visit.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {{values: Record<string, string[]>[], isSent: boolean}} Draft One set of values for each form. */

const DOUBLE_TAP_MS = 1000;

const forms = [
  .../** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("main form[method=post]")),
];
const draftKey = `parlour:draft:${visit}:${location.pathname}`;
/** @type {Draft | null} */
const draft = JSON.parse(sessionStorage.getItem(draftKey) ?? "null");
let isSent = draft?.isSent ?? false;
let sentAt = -Infinity;
let isDiscarded = false;

/**
 * @param {HTMLFormElement} form
 * @returns {Control[]}
 */
const controlsOf = (form) => [
  .../** @type {NodeListOf<Control>} */ (
    form.querySelectorAll("input[name]:not([type=password], [type=file]), select[name], textarea[name]")
  ),
];

/** @param {Control} control */
const isTick = (control) => control.type === "checkbox" || control.type === "radio";

/** @param {Control} control */
function isChanged(control) {
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options];
    const first = options.findIndex((option) => option.defaultSelected);
    return control.selectedIndex !== Math.max(first, 0);
  }
  if (control instanceof HTMLInputElement && isTick(control))
    return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}

/** @param {HTMLFormElement} form */
function typedValues(form) {
  // Once sent, it is kept whole: the page may propose other values next time, and that would be another form.
  const isWhole = isSent || "posted" in document.documentElement.dataset;
  const typed = controlsOf(form).filter(
    (control) => control.type !== "hidden" && (isWhole || isChanged(control)),
  );
  // The value that a field opened with goes along, so that the server still notices a colleague's change.
  const names = typed.flatMap(({ name }) => [name, `initial-${name}`]);
  const data = new FormData(form);
  return Object.fromEntries(names.map((name) => [name, data.getAll(name).map(String)]));
}

function keepDraft() {
  const values = forms.map(typedValues);
  if (isDiscarded || values.every((each) => Object.keys(each).length === 0))
    sessionStorage.removeItem(draftKey);
  else sessionStorage.setItem(draftKey, JSON.stringify({ values, isSent }));
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string[]>} values
 */
function fill(form, values) {
  for (const [name, kept] of Object.entries(values)) {
    const controls = controlsOf(form).filter((control) => control.name === name);
    if (controls.every((control) => control.type === "hidden")) {
      for (const control of controls) control.remove();
      form.append(...kept.map((value) => hidden(name, value)));
      continue;
    }
    for (const control of controls) {
      if (control instanceof HTMLInputElement && isTick(control))
        control.checked = kept.includes(control.value);
      else if (kept.length > 0) control.value = kept[0];
      if (isChanged(control)) control.closest("details")?.setAttribute("open", "");
    }
  }
  for (const type of ["input", "change"]) form.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * @param {string} name
 * @param {string} value
 */
const hidden = (name, value) =>
  Object.assign(document.createElement("input"), { type: "hidden", name, value });

/** @param {string} text */
function offerToDiscard(text) {
  const discard = Object.assign(document.createElement("button"), {
    className: "button",
    textContent: gettext("Discard it"),
    onclick() {
      isDiscarded = true;
      for (const form of forms) form.reset();
      location.replace(location.pathname + location.search);
    },
  });
  const notice = Object.assign(document.createElement("p"), { className: "notice row", role: "status" });
  notice.append(text, discard);
  const messages = Object.assign(document.createElement("div"), { className: "messages" });
  messages.append(notice);
  document.querySelector("main")?.prepend(messages);
}

history.replaceState({ ...history.state, visit }, "");
for (const [index, form] of forms.entries()) {
  form.append(hidden("visit", visit));
  if (draft?.values.length === forms.length) fill(form, draft.values[index]);
}
if (draft && forms.flatMap(controlsOf).some(isChanged)) {
  if (isUnanswered)
    offerToDiscard(gettext("No answer came when you sent this form. Sending it again is safe."));
  else if (!isSent) offerToDiscard(gettext("What you entered is back in the form. It is not saved yet."));
}

// On the window, so that it runs after a form's own listeners have had their chance to cancel.
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.submitter?.matches("[name=language]")) carryVisit({ untilAnswered: false });
  else if (event.timeStamp - sentAt < DOUBLE_TAP_MS) event.preventDefault();
  else {
    [isSent, sentAt] = [true, event.timeStamp];
    carryVisit({ untilAnswered: true });
  }
});
addEventListener("input", () => {
  isSent = false;
});
addEventListener("pagehide", keepDraft);
// A phone may end a page in the background without `pagehide`.
document.addEventListener("visibilitychange", keepDraft);
