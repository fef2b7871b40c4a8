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
let isDue = false;

/** @param {() => Child} view */
export function mount(view) {
  page = view;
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
