/**
 * The dialog in which staff finish a match, void it, or give it more time.
 *
 * @import {Summary} from "./types.js"
 * @typedef {"finish" | "void" | "extend"} Kind
 */

import { choices, errorNotice } from "../tablet/parts.js";
import { asProblem, post } from "../ui/js/api.js";
import { button, dialog } from "../ui/js/controls.js";
import { h } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { uuid } from "../ui/js/uuid.js";
import { totalsOf } from "./cards.js";

const MINUTES = [5, 10, 15, 30];
const MAX_REASON_LENGTH = 200;

/** @param {Kind} kind */
export function wordsFor(kind) {
  return {
    finish: {
      action: gettext("Finish"),
      confirm: gettext("Finish the match"),
      effect: gettext("The match ends with these totals, and counts as played."),
    },
    void: {
      action: gettext("Void"),
      confirm: gettext("Void the match"),
      effect: gettext("The match stays on record, but counts for nothing. This cannot be taken back."),
    },
    extend: {
      action: gettext("More time"),
      confirm: gettext("Add the time"),
      effect: gettext("Only this table's clock changes. If it has run out, it starts again from now."),
    },
  }[kind];
}

export class Intervention {
  /** The same for every try, so that one whose answer was lost is not stored twice. */
  id = uuid();
  minutes = MINUTES[0];
  reason = "";
  error = "";
  isSending = false;

  /**
   * @param {Kind} kind
   * @param {Summary} match As staff saw it when they chose.
   * @param {{draw: () => void, close: () => void}} page
   */
  constructor(kind, match, page) {
    this.kind = kind;
    this.match = match;
    this.page = page;
  }

  /** @returns {Promise<void>} */
  async send() {
    const { id, kind, match, minutes, reason } = this;
    this.isSending = true;
    this.page.draw();
    try {
      const body = { id, version: match.version, reason, ...(kind === "extend" && { minutes }) };
      await post(`matches/${match.id}/${kind}/`, body);
      this.page.close();
    } catch (error) {
      const problem = asProblem(error);
      this.match = problem.body.match ?? match;
      if (!problem.retryable) this.id = uuid();
      // More time conflicts only with other added time, not with a deal that came first.
      if (kind === "extend" && problem.body.match?.ends_at === match.ends_at) return this.send();
      this.error = problem.message;
    }
    this.isSending = false;
    this.page.draw();
  }

  view() {
    const { action, confirm, effect } = wordsFor(this.kind);
    /** @type {[number, string][]} */
    const lengths = MINUTES.map((minutes) => [minutes, gettext("+%(minutes)s min", { minutes })]);
    const oninput = (/** @type {any} */ event) => {
      this.reason = event.target.value;
      this.page.draw();
    };
    return dialog(
      {
        title: `${this.match.table.name} · ${action}`,
        onclose: this.page.close,
        isUnsaved: this.reason !== "",
      },
      h(
        "div.stack",
        { onclick: this.page.draw },
        h("p", null, effect),
        this.kind === "extend" ? choices(action, this, "minutes", lengths) : totalsOf(this.match),
        h(
          "label.field",
          null,
          h(
            "span.field-label",
            null,
            this.kind === "void"
              ? gettext("Reason (needed: the table is shown it)")
              : gettext("Reason (the players can read it)"),
          ),
          h("input", { value: this.reason, maxlength: MAX_REASON_LENGTH, oninput }),
        ),
        errorNotice(this.error),
        h(
          "div.row",
          null,
          button(confirm, () => this.send(), {
            class: this.kind === "void" ? "danger" : "primary",
            disabled: this.isSending || (this.kind === "void" && !this.reason.trim()),
          }),
          button(gettext("Cancel"), this.page.close),
        ),
      ),
    );
  }
}
