/** Buttons and dialogs. */

/** @import {Child, Children, Props} from "./dom.js" */
import { h } from "./dom.js";
import { gettext } from "./i18n.js";
import { icon } from "./icons.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

/**
 * Drops the second half of a double tap if it would press something that the first half put there, or
 * press a `data-once` control again. Other controls, such as a keypad's, may be tapped quickly.
 * It goes by time and distance, because iOS gives every tap an `event.detail` of 1.
 */
export function ignoreDoubleTaps() {
  /** @type {{tap: MouseEvent, control: Element | null} | null} */
  let first = null;
  const controlAt = (/** @type {MouseEvent} */ { clientX, clientY }) =>
    document.elementFromPoint(clientX, clientY)?.closest("button, a") ?? null;
  const isSecondHalf = (/** @type {MouseEvent} */ { timeStamp, clientX, clientY }) =>
    first?.control &&
    timeStamp - first.tap.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(clientX - first.tap.clientX, clientY - first.tap.clientY) < DOUBLE_TAP_PX &&
    (first.control.matches("[data-once]") || controlAt(first.tap) !== first.control);
  // Shisen-Sho's tiles act as soon as they are touched, so a tap is judged when it begins.
  let isDropped = false;
  const onpointerdown = (/** @type {PointerEvent} */ tap) => {
    isDropped = Boolean(isSecondHalf(tap));
    if (isDropped) tap.stopImmediatePropagation();
  };
  const onclick = (/** @type {MouseEvent} */ tap) => {
    // A click made by a key or by a script has a `detail` of 0.
    if (tap.detail === 0) return;
    if (isDropped || isSecondHalf(tap)) {
      tap.stopImmediatePropagation();
      tap.preventDefault();
    } else {
      first = { tap, control: controlAt(tap) };
    }
  };
  window.addEventListener("pointerdown", onpointerdown, { capture: true });
  window.addEventListener("click", onclick, { capture: true });
}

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
 * While it `isUnsaved`, the browser asks before Escape closes it, and before the page is reloaded or left.
 * @param {{title: string, onclose: () => unknown, isUnsaved?: boolean, key?: string, class?: string}} options
 * @param {Children} content
 */
export function dialog({ title, onclose, isUnsaved, ...props }, ...content) {
  const opener = document.activeElement;
  return h(
    "dialog",
    {
      ...props,
      "aria-label": title,
      "data-unsaved": isUnsaved,
      oncancel: (/** @type {Event} */ event) => {
        if (isUnsaved && !confirm(gettext("Close this, and lose what you entered?"))) event.preventDefault();
      },
      onclose: () => onclose(),
      mounted: (/** @type {HTMLDialogElement} */ element) => {
        element.showModal();
        refocusWhenGone(element, opener);
        window.addEventListener("beforeunload", askIfUnsaved);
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

/** @param {BeforeUnloadEvent} event */
function askIfUnsaved(event) {
  if (document.querySelector("dialog[data-unsaved]")) event.preventDefault();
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
