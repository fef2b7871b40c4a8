/** What plain markup may ask for on any page: `data-print`, `data-copy="text"`, `data-confirm="question"`. */

import { copyText } from "./clipboard.js";
import { gettext } from "./i18n.js";

document.addEventListener("click", async ({ target }) => {
  const control = target instanceof Element && target.closest("[data-print], [data-copy]");
  if (!(control instanceof HTMLElement)) return;
  if (control.dataset.copy === undefined) window.print();
  else if (await copyText(control.dataset.copy)) control.textContent = gettext("Copied");
});

document.addEventListener("submit", (event) => {
  const question =
    event.submitter?.dataset.confirm ?? /** @type {HTMLElement} */ (event.target).dataset.confirm;
  if (question && !window.confirm(question)) event.preventDefault();
});

if (document.querySelector("main form[method=post]")) import("./forms.js");
// This page may be the answer that a form is waiting for.
else if (sessionStorage.getItem("parlour:carried-visit")) import("./visit.js");

const phone = matchMedia("(width < 600px)");
const fold = () => {
  for (const menu of document.querySelectorAll("details.folds-on-phones"))
    menu.toggleAttribute("open", !phone.matches);
};
phone.addEventListener("change", fold);
fold();

// A refused form comes back at its top, and on a long one the fault may be screens below.
const fault = document.querySelector("main [aria-invalid=true]");
if (fault instanceof HTMLElement) {
  fault.focus({ preventScroll: true });
  fault.scrollIntoView({ block: "center" });
}
