/** Buttons and dialogs. */

/** @import {Child, Children, Props} from "./dom.js" */
import { h } from "./dom.js";
import { gettext } from "./i18n.js";
import { icon } from "./icons.js";

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(label, onclick, props) {
  return h("button.button", { type: "button", onclick: () => onclick(), ...props }, label);
}

/**
 * A modal dialog, open for as long as it is rendered. `onclose` should stop rendering it.
 * @param {{title: string, onclose: () => unknown, key?: string, class?: string}} options
 * @param {Children} content
 */
export function dialog({ title, onclose, ...props }, ...content) {
  const opener = document.activeElement;
  return h(
    "dialog",
    {
      ...props,
      "aria-label": title,
      onclose: () => onclose(),
      mounted: (/** @type {HTMLDialogElement} */ element) => {
        element.showModal();
        refocusWhenGone(element, opener);
      },
    },
    h(
      "div.dialog-head",
      null,
      h("h2", null, title),
      button(icon("close"), onclose, { class: "quiet", "aria-label": gettext("Close") }),
    ),
    content,
  );
}

/**
 * The browser returns focus when a dialog closes, but not when it is removed.
 * @param {Element} element
 * @param {Element | null} opener
 */
export function refocusWhenGone(element, opener) {
  const observer = new MutationObserver(() => {
    if (element.isConnected) return;
    observer.disconnect();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
