/**
 * A page is one function from state to elements. It is drawn again after every tap, key and input;
 * whatever else changes state calls `redraw`.
 *
 * @import {Child} from "../ui/js/dom.js"
 */

import { ignoreDoubleTaps } from "../ui/js/controls.js";
import { byId, render } from "../ui/js/dom.js";

/** @type {() => Child} */
let page = () => null;
/** @type {(() => Child) | null} */
let overlay = null;
/** @type {() => (() => void) | null} */
let wayUp = () => null;
let isDue = false;
/** How many entries this page has put in the browser's history, below the present one. */
let historyDepth = 0;

/**
 * @param {() => Child} view
 * @param {typeof wayUp} [back] Gives what Back should do, while the page shows one screen over another.
 */
export function mount(view, back = wayUp) {
  page = view;
  wayUp = back;
  historyDepth = history.state?.depth ?? 0;
  history.replaceState({ depth: historyDepth }, "");
  window.addEventListener("popstate", onHistoryMove);
  ignoreDoubleTaps();
  for (const type of ["click", "keydown", "input", "submit"]) document.addEventListener(type, redraw);
  window.addEventListener("resize", redraw);
  redraw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    render(byId("app"), page(), overlay?.());
    const depth = openDialogs().length + Number(wayUp() !== null);
    while (historyDepth < depth) history.pushState({ depth: ++historyDepth }, "");
  });
}

/**
 * Shows a dialog over the page, in place of any other.
 * @param {() => Child} view
 */
export function openOverlay(view) {
  overlay = view;
  redraw();
}

export function closeOverlay() {
  overlay = null;
  redraw();
}

function openDialogs() {
  return [...document.querySelectorAll("dialog")].filter(({ open }) => open);
}

/**
 * Back closes the dialog or screen on top. With none open, it goes on past the entries of those that
 * were closed by a tap, and so leaves the page.
 * @param {PopStateEvent} event
 */
function onHistoryMove({ state }) {
  // A link within the page makes an entry with no state.
  if (!state) return history.replaceState({ depth: historyDepth }, "");
  const isBack = state.depth < historyDepth;
  historyDepth = state.depth;
  if (!isBack) return;
  const dialog = openDialogs().at(-1);
  const goUp = dialog ? () => dialog.close() : wayUp();
  if (goUp) goUp();
  else history.back();
  redraw();
}
