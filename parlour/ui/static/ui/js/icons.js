/** Line icons on a 24-unit grid. They only decorate: the control that holds one needs a name. */

import { h } from "./dom.js";

const PATHS = {
  arrow: "M4 12h16m-6-6 6 6-6 6",
  backspace: "M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6",
  check: "m4 13 5 5L20 7",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4v5l3 2",
  close: "m6 6 12 12M18 6 6 18",
  more: "M5 11v2m7-2v2m7-2v2",
  plus: "M12 5v14M5 12h14",
  sheet: "M5 3h14v18H5zm4 5h6m-6 4h6m-6 4h3",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  turn: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5m0-5v5h5",
  undo: "M9 5 4 10l5 5m-5-5h11a5 5 0 0 1 0 10h-3",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
