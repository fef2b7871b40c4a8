/**
 * One table, from choosing players to the rematch. It follows whatever match is played there.
 *
 * @import {Match, Table} from "./types.js"
 */

import { follow } from "../live/follow.js";
import { API_ROOT, asProblem, get } from "../ui/js/api.js";
import { button } from "../ui/js/controls.js";
import { h, pageData } from "../ui/js/dom.js";
import { gettext, pgettext } from "../ui/js/i18n.js";
import { load, save } from "../ui/js/storage.js";
import { mount, redraw } from "./app.js";
import { errorNotice } from "./parts.js";
import { scoreSheet } from "./sheet/score-sheet.js";
import { Start } from "./start/start.js";
import { setClock } from "./sync/clock.js";
import { Outbox } from "./sync/outbox.js";
import { board } from "./table/board.js";
import { keepAwake, keepForOffline } from "./table/device.js";
import { entryView, isEntering } from "./table/entering.js";
import { mayWrite } from "./viewer.js";

const tableId = pageData("table-id");
const SNAPSHOT = `table:${tableId}`;
const PATIENCE_MS = 2000;

/** @type {{table: Table, match: Match | null} | null} What was last on screen, in case the server is away. */
const snapshot = load(SNAPSHOT);
let table = snapshot?.table ?? null;
let outbox = snapshot?.match ? new Outbox(snapshot.match, onChange) : null;
/** @type {Start | null} */
let start = null;
let refreshes = 0;
/** Whether the table has moved on from a match that this screen cannot leave yet. */
let isBehind = false;
let isLoaded = false;
let isSheetOpen = false;
let error = "";
/** Payments are shown for a deal beyond these, until the next tap. */
let dealsSeen = Number.POSITIVE_INFINITY;

async function refresh() {
  const mine = ++refreshes;
  try {
    const latest = await get(`tables/${tableId}/`);
    // A later question, or a match begun here meanwhile, knows better.
    if (mine !== refreshes) return;
    table = latest;
    error = "";
    await followTable(latest);
  } catch (problem) {
    const { message, retryable } = asProblem(problem);
    error = retryable && outbox ? "" : message;
    if (outbox) outbox.isAway = retryable;
  }
  reveal();
}

/**
 * A finished match stays up until the players move on, and one with unsaved entries whatever happens.
 * @param {Table} latest
 */
async function followTable({ current_match, last_match }) {
  const isShown = outbox?.saved.id === (current_match ?? last_match);
  isBehind = !isShown && isBusy();
  // Waiting writes will learn from their own answers what became of the match.
  if (isBehind && outbox?.writes.length) return;
  if (isShown || isBehind) await outbox?.refresh();
  else if (current_match) show(await get(`matches/${current_match}/`));
  else if (outbox) show(null);
}

function reveal() {
  if (!isLoaded) markSeen();
  isLoaded = true;
  onChange();
}

function isBusy() {
  return outbox !== null && (outbox.writes.length > 0 || isEntering(outbox.saved.id));
}

/** @param {Match | null} match */
function show(match) {
  if (match && match.id === outbox?.saved.id) return;
  if (match) setClock(match.server_time);
  outbox = match && new Outbox(match, onChange);
  refreshes += 1;
  start = null;
  isSheetOpen = false;
  markSeen();
  onChange();
}

function onChange() {
  if (outbox && outbox.saved.table.id !== tableId && !isBusy()) show(null);
  if (table) save(SNAPSHOT, { table, match: outbox?.saved ?? null });
  redraw();
}

function markSeen() {
  dealsSeen = outbox?.match.deals.length ?? 0;
}

function view() {
  if (!table || !isLoaded) return errorNotice(error) || h("p.empty", { role: "status" }, gettext("Loading…"));
  if (isBehind && !isBusy()) {
    isBehind = false;
    refresh();
  }
  start ??= new Start(table, show);
  start.setTable(table);
  if (!outbox) return [errorNotice(error), start.view()];
  if (isSheetOpen) return scoreSheet(outbox, () => showSheet(false));
  const { match } = outbox;
  dealsSeen = Math.min(dealsSeen, match.deals.length);
  const isSaved = outbox.writes.length === 0;
  const afterwards = mayWrite(match) && [
    errorNotice(start.error),
    h(
      "div.board-actions",
      { key: "afterwards" },
      button(pgettext("match", "Rematch"), () => start?.rematch(match), {
        class: "primary large",
        disabled: !isSaved,
      }),
      button(gettext("New players"), () => show(null), { class: "large", disabled: !isSaved }),
    ),
  ];
  const showsPayments = match.deals.length > dealsSeen;
  return [
    errorNotice(error),
    board(outbox, { showsPayments, onsheet: () => showSheet(true), afterwards }),
    entryView(outbox),
  ];
}

/** @param {boolean} isOpen */
function showSheet(isOpen) {
  isSheetOpen = isOpen;
  scrollTo(0, 0);
}

mount(view);
document.addEventListener("click", markSeen, { capture: true });
// The stream tells of matches only, and staff may change the table's rules while Start waits.
document.addEventListener("click", () => outbox || refresh());
refresh();
setTimeout(reveal, PATIENCE_MS);
follow(`${API_ROOT}tables/${tableId}/events/`, {
  onVersion: refresh,
  onState: (state) => state !== "live" && refresh(),
});
keepAwake();
keepForOffline(pageData("links").worker);
