/**
 * Every edit takes the same steps: say what, see its effect on the totals, say why, save.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Write} from "../sync/writes.js"
 * @import {Match} from "../types.js"
 *
 * @typedef {object} Edit
 * @property {string} title
 * @property {string} route
 * @property {string} [warning] For what cannot be taken back. Such an edit needs a reason.
 * @property {() => object | null} [body] Null while there is more to choose.
 * @property {() => Child} [fields]
 * @property {() => Partial<Write>} [details] What the outbox needs, should the server refuse the edit.
 * @property {() => void} [onback] Where Cancel leads, if not out. Whoever gives this also keeps the form.
 * @property {() => void} [onsaved]
 *
 * @typedef {object} Form
 * @property {number} version The match's when the edit was begun.
 * @property {string} reason
 */

import { asProblem, post } from "../../ui/js/api.js";
import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { uuid } from "../../ui/js/uuid.js";
import { closeOverlay, openOverlay, redraw } from "../app.js";
import { errorNotice } from "../parts.js";
import { EXTEND } from "../sync/writes.js";
import { effect } from "./effect.js";
import { entriesOf, historyList } from "./history.js";

const MAX_REASON_LENGTH = 200;

/** @type {{question: string, after?: Match, problem?: import("../../ui/js/api.js").Problem}} */
let trial = { question: "" };

/**
 * @param {Outbox} outbox
 * @param {Edit} what
 */
export function edit(outbox, what) {
  const form = { version: outbox.saved.version, reason: "" };
  forgetTrial();
  openOverlay(() => editDialog(outbox, what, form));
}

export function forgetTrial() {
  trial = { question: "" };
}

/**
 * @param {Outbox} outbox
 * @param {Edit} what
 * @param {Form} form
 */
export function editDialog(outbox, what, form) {
  const { title, route, warning, body = () => ({}), fields, details, onback, onsaved = closeOverlay } = what;
  const { after, problem } = tried(outbox, route, body());
  const missed = entriesOf(outbox).filter(({ version }) => version > form.version);
  const isAllSeen = form.version + missed.length >= outbox.saved.version;
  const conflicts = missed.filter(({ kind }) => route !== EXTEND || kind !== "deal");
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    outbox.add({ route, words: title, ...details?.(), body: { ...body(), reason: form.reason } });
    onsaved();
  };
  const oninput = (/** @type {any} */ { target }) => Object.assign(form, { reason: target.value });
  const saveLabel = conflicts.length ? gettext("Save ours anyway") : gettext("Save");
  return dialog(
    { key: route, title, onclose: onback ?? closeOverlay, isUnsaved: !onback && form.reason !== "" },
    warning && h("p.notice.warning", null, warning),
    conflicts.length > 0 &&
      h(
        "div.notice.warning.conflicts",
        { role: "alert" },
        h("b", null, gettext("Another device saved first")),
        historyList(outbox.saved, conflicts),
      ),
    fields?.(),
    errorNotice(problem?.message),
    problem?.retryable && h("p", null, button(gettext("Try again"), forgetTrial)),
    after && effect(outbox.saved, after),
    h(
      "form",
      { onsubmit },
      h(
        "label.field",
        null,
        h("span.field-label", null, warning ? gettext("Why (needed)") : gettext("Why")),
        h("input", {
          value: form.reason,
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
          {
            class: warning ? "danger" : "primary",
            disabled: !after || !isAllSeen || Boolean(warning && !form.reason.trim()),
          },
          warning ? title : saveLabel,
        ),
        button(onback ? gettext("Back") : gettext("Cancel"), onback ?? closeOverlay, { class: "large" }),
      ),
    ),
  );
}

/**
 * A dry run. It is made again whenever the choice or the match changes, so what is saved is what was shown.
 * @param {Outbox} outbox
 * @param {string} route
 * @param {object | null} body
 */
function tried({ saved: { id, version }, isAway }, route, body) {
  const question = JSON.stringify([id, route, body, version, isAway]);
  if (question === trial.question) return trial;
  const asked = { question };
  trial = asked;
  if (body) {
    post(`matches/${id}/${route}?dry_run=true`, { ...body, id: uuid(), version })
      .then(
        (after) => ({ after }),
        (error) => ({ problem: asProblem(error) }),
      )
      .then((answer) => Object.assign(asked, answer))
      .then(redraw);
  }
  return trial;
}
