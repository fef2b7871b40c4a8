/** One match's score sheet, following the match as it is played. */

import { follow } from "../live/follow.js";
import { API_ROOT, asProblem, get } from "../ui/js/api.js";
import { h, pageData } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { mount, redraw } from "./app.js";
import { errorNotice } from "./parts.js";
import { scoreSheet } from "./sheet/score-sheet.js";
import { setClock } from "./sync/clock.js";
import { Outbox } from "./sync/outbox.js";

const path = `matches/${pageData("match-id")}/`;

/** @type {Outbox | null} */
let outbox = null;
let error = "";
let isCutOff = false;

async function refresh() {
  try {
    if (outbox) await outbox.refresh();
    else show(await get(path));
    error = "";
  } catch (problem) {
    error = asProblem(problem).message;
  }
  redraw();
}

/** @param {import("./types.js").Match} match */
function show(match) {
  // Two first answers can cross. The outbox sorts out which is newer.
  if (outbox) outbox.refresh();
  setClock(match.server_time);
  outbox ??= new Outbox(match, redraw);
}

/** @param {import("../live/follow.js").State} state */
function onState(state) {
  isCutOff = state === "refused";
  if (state !== "live") refresh();
}

mount(() => [
  errorNotice(
    isCutOff ? gettext("This screen may no longer follow the match, so it can be out of date.") : error,
  ),
  outbox ? scoreSheet(outbox) : !error && h("p.empty", { role: "status" }, gettext("Loading…")),
]);
follow(`${API_ROOT}${path}events/`, { onVersion: refresh, onState });
