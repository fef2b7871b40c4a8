/**
 * What the panels that fill the screen have in common, whether hands or amounts are entered on them.
 *
 * @import {Child} from "../../ui/js/dom.js"
 */

import { button, refocusWhenGone } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { redraw } from "../app.js";

/**
 * @param {object} options
 * @param {string} options.key
 * @param {string} options.label
 * @param {number} [options.edge] The one that it faces. 0 is the bottom, and the others follow counter-clockwise.
 * @param {() => boolean} options.onescape For Escape and Back. It returns whether the panel stays.
 * @param {Child} panel
 */
export function panelDialog({ key, label, edge = 0, onescape }, panel) {
  const opener = document.activeElement;
  const mounted = (/** @type {HTMLDialogElement} */ element) => {
    element.showModal();
    refocusWhenGone(element, opener);
  };
  // A browser does not always let a page keep a dialog from closing, so it is reopened.
  const onclose = (/** @type {any} */ { target }) => {
    if (onescape()) target.showModal();
    redraw();
  };
  return h(
    "dialog.entry-dialog.edge",
    { key, "aria-label": label, mounted, onclose },
    h(`div.facing.facing-${edge}`, null, panel),
  );
}

/**
 * @param {{showing?: string}} draft
 * @param {() => unknown} discard
 */
export function discardFooter(draft, discard) {
  return h(
    "div.entry-foot",
    { key: "discard" },
    h("div.nets", { role: "alert" }, h("p.prompt", null, gettext("Discard what you entered?"))),
    button(gettext("Discard"), discard, { class: "danger large" }),
    button(gettext("Keep entering"), () => Object.assign(draft, { showing: undefined }), {
      class: "primary large",
    }),
  );
}

export function movedOnWarning() {
  return gettext("Another device has changed the match. When you save, you will see both and can choose.");
}
