/**
 * Every mending takes the same steps: say what, see its effect on the totals, say why, save.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Match} from "../types.js"
 *
 * @typedef {object} Mending
 * @property {string} title
 * @property {string} route
 * @property {string} [warning] For what cannot be taken back.
 * @property {() => object | null} [body] Null while there is more to choose.
 * @property {() => Child} [fields]
 * @property {() => void} [onback] Where Cancel leads, if not out.
 */

import { asProblem, post } from "../../ui/js/api.js";
import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { uuid } from "../../ui/js/uuid.js";
import { closeOverlay, openOverlay, redraw } from "../app.js";
import { errorNotice } from "../parts.js";
import { UNDO } from "../sync/writes.js";
import { effect } from "./effect.js";

const MAX_REASON_LENGTH = 200;

/**
 * @param {Outbox} outbox
 * @param {Mending} mending
 */
export function mend(outbox, { title, route, warning, body = () => ({}), fields, onback }) {
  let reason = "";
  /** @type {{question: string, after?: Match, error?: string}} */
  let trial = { question: "" };

  /** Tried again whenever the choice or the match changes, so what is saved is what was shown. */
  function currentTrial() {
    const { id, version } = outbox.saved;
    const chosen = body();
    const question = JSON.stringify([chosen, version, outbox.isAway]);
    if (question === trial.question) return trial;
    const asked = { question };
    trial = asked;
    if (chosen) {
      post(`matches/${id}/${route}?dry_run=true`, { ...chosen, id: uuid(), version })
        .then(
          (after) => ({ after }),
          (error) => ({ error: asProblem(error).message }),
        )
        .then((answer) => Object.assign(asked, answer))
        .then(redraw);
    }
    return trial;
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const target = route === UNDO ? outbox.saved.deals.at(-1)?.id : undefined;
    outbox.add({ route, target, body: { ...body(), reason } });
    closeOverlay();
  }

  openOverlay(() => {
    const { after, error } = currentTrial();
    const oninput = (/** @type {any} */ event) => {
      reason = event.target.value;
    };
    return dialog(
      { key: route, title, onclose: closeOverlay },
      warning && h("p.notice.warning", null, warning),
      fields?.(),
      errorNotice(error),
      after && effect(outbox.saved, after),
      h(
        "form",
        { onsubmit },
        h(
          "label.field",
          null,
          h("span.field-label", null, gettext("Why")),
          h("input", {
            value: reason,
            oninput,
            maxlength: MAX_REASON_LENGTH,
            placeholder: gettext("For the history, which all players see"),
          }),
        ),
        h(
          "div.actions",
          null,
          h(
            "button.button.large",
            { class: warning ? "danger" : "primary", disabled: !after },
            warning ? title : gettext("Save"),
          ),
          button(onback ? gettext("Back") : gettext("Cancel"), onback ?? closeOverlay, { class: "large" }),
        ),
      ),
    );
  });
}
