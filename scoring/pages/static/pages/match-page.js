/** One match's score sheet, following the match as it is played. */

import { follow } from "../live/follow.js";
import { API_ROOT, asProblem, get } from "../ui/js/api.js";
import { h, pageData } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { mount, redraw } from "./app.js";
import { errorNotice } from "./parts.js";
import { scoreSheet } from "./sheet/score-sheet.js";
import { Outbox } from "./sync/outbox.js";

const path = `matches/${pageData("match-id")}/`;

/** @type {Outbox | null} */
let outbox = null;
let error = "";

async function refresh() {
  try {
    if (!outbox) {
      const match = await get(path);
      outbox ??= new Outbox(match, redraw);
    }
    await outbox.refresh();
    error = "";
  } catch (problem) {
    error = asProblem(problem).message;
  }
  redraw();
}

mount(() =>
  outbox ? scoreSheet(outbox) : errorNotice(error) || h("p.empty", { role: "status" }, gettext("Loading…")),
);
follow(`${API_ROOT}${path}events/`, {
  onVersion: refresh,
  onState: (state) => state !== "live" && refresh(),
});
