/**
 * One table, from choosing players to the rematch. It follows whatever match is played there.
 *
 * @import {Match, Table} from "./types.js"
 */

import { asProblem, get } from "../ui/js/api.js";
import { button } from "../ui/js/controls.js";
import { h, pageData } from "../ui/js/dom.js";
import { gettext, pgettext } from "../ui/js/i18n.js";
import { load, save } from "../ui/js/storage.js";
import { mount, redraw } from "./app.js";
import { hasAllCode, later } from "./later.js";
import { errorNotice, signedOutNotice } from "./parts.js";
import { keepChoices } from "./start/choices.js";
import { setClock } from "./sync/clock.js";
import { matchesWithUnsentWrites, Outbox } from "./sync/outbox.js";
import { listenTo } from "./sync/stream.js";
import { board } from "./table/board.js";
import { noteDealTimes } from "./table/deal-time.js";
import { keepAwake, keepForOffline } from "./table/device.js";
import { entryView, isEntering, sharedEntry } from "./table/entering.js";
import { mayStart, viewer } from "./viewer.js";

const tableId = pageData("table-id");
const SNAPSHOT = `table:${tableId}`;
const PATIENCE_MS = 2000;

/**
 * What was last on screen, for a reload or in case the server is away.
 * @type {{table: Table, match: Match | null, isSheetOpen?: boolean} | null}
 */
const snapshot = load(SNAPSHOT);
let table = snapshot?.table ?? null;
// Unsent writes come first, even if the tablet has since been paired with another table.
const firstMatch = matchesWithUnsentWrites()[0] ?? snapshot?.match;
let outbox = firstMatch ? new Outbox(firstMatch, onChange) : null;
/** @type {import("./start/start.js").Start | null} */
let start = null;
let refreshes = 0;
/** Whether the table has moved on from a match that this screen cannot leave yet. */
let isBehind = false;
let isLoaded = false;
let isSheetOpen = Boolean(snapshot?.isSheetOpen);
const screens = later(async () => {
  const code = await import("./table/other-screens.js");
  await code.loadStyles();
  return code;
});
let isSignedOut = false;
let error = "";
/** Payments are shown for a deal beyond these, until the next tap. */
let dealsSeen = Number.POSITIVE_INFINITY;

async function refresh() {
  const mine = ++refreshes;
  try {
    const latest = await get(`tables/${tableId}/`);
    // Drop this answer if a later request was made, or a match was begun here meanwhile.
    if (mine !== refreshes) return;
    table = latest;
    [error, isSignedOut] = ["", false];
    await followTable(latest);
  } catch (problem) {
    const { message, retryable, status } = asProblem(problem);
    isSignedOut = status === 401;
    error = retryable && outbox ? "" : message;
    if (outbox) outbox.isAway = retryable || isSignedOut;
  }
  reveal();
}

/**
 * A finished or voided match stays up until the players move on, and one with unsaved entries whatever happens.
 * @param {Table} latest
 */
async function followTable({ current_match, last_match }) {
  const isShown = outbox?.saved.id === (current_match ?? last_match);
  isBehind = !isShown && isBusy();
  // Waiting writes will learn from their own answers what became of the match.
  if (isBehind && outbox?.writes.length) return;
  if (isShown || isBehind) await outbox?.refresh();
  else if (current_match) show(await get(`matches/${current_match}/`));
  else if (outbox) await leaveUnlessVoid(outbox);
}

/**
 * A table does not list a void match, and its players should be told why it stopped.
 * @param {Outbox} shown
 */
async function leaveUnlessVoid(shown) {
  await shown.refresh();
  if (outbox === shown && shown.saved.status !== "void") show(null);
}

function reveal() {
  if (!isLoaded) markSeen();
  isLoaded = true;
  onChange();
}

function isBusy() {
  if (!outbox) return false;
  const { id } = outbox.saved;
  const isEditing = (isSheetOpen && screens.code?.isEditingDeal(id)) || screens.code?.isTyping(id);
  return Boolean(isEditing) || outbox.writes.length > 0 || isEntering(id);
}

/** @param {Match | null} match */
function show(match) {
  if (match && match.id === outbox?.saved.id) return;
  if (match) setClock(match.server_time);
  outbox = match && new Outbox(match, onChange, { isFresh: true });
  refreshes += 1;
  if (match) keepChoices(tableId, null);
  start = null;
  isSheetOpen = false;
  markSeen();
  onChange();
}

function onChange() {
  if (outbox && outbox.saved.table.id !== tableId && !isBusy()) {
    show(null);
    refresh();
  }
  if (table) save(SNAPSHOT, { table, match: outbox?.saved ?? null, isSheetOpen });
  redraw();
}

function markSeen() {
  dealsSeen = outbox?.match.deals.length ?? 0;
}

function view() {
  const missing = screens.hasFailed
    ? gettext("Part of this page could not be loaded. Reload it when the Wi-Fi is back.")
    : "";
  const notice = isSignedOut ? signedOutNotice(viewer.tableId !== null) : errorNotice(error || missing);
  const loading = h("p.empty", { role: "status" }, gettext("Loading…"));
  if (!table || !isLoaded) return notice || loading;
  if (isBehind && !isBusy()) {
    isBehind = false;
    refresh();
  }
  start ??= screens.code && new screens.code.Start(table, show);
  if (start) start.table = table;
  if (!outbox) return [notice, start?.view() ?? loading];
  const { match } = outbox;
  noteDealTimes(match);
  if (isSheetOpen && !screens.hasFailed)
    return [notice, screens.code?.scoreSheet(outbox, closeSheet) ?? loading];
  dealsSeen = Math.min(dealsSeen, match.deals.length);
  const isSaved = outbox.writes.length === 0;
  const afterwards = start &&
    mayStart(tableId, match.players) && [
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
    notice,
    board(outbox, { showsPayments, onsheet: () => showSheet(true), afterwards }),
    entryView(outbox),
    screens.code?.typingView(outbox),
  ];
}

function closeSheet() {
  showSheet(false);
}

/** @param {boolean} isOpen */
function showSheet(isOpen) {
  isSheetOpen = isOpen;
  scrollTo(0, 0);
  onChange();
}

/** While phones are counting, their stream takes the table's place. It tells of the match's changes too. */
function listen() {
  const shared = sharedEntry();
  const isShared = outbox && shared?.hasPhones;
  listenTo(isShared ? `matches/${outbox?.saved.id}/phones/` : `tables/${tableId}/`, {
    onVersion: () => {
      sharedEntry()?.link.refresh();
      if (!isShared || outbox?.isAway) refresh();
    },
    onState: (state) => state !== "live" && refresh(),
  });
}

function page() {
  const drawn = view();
  listen();
  return drawn;
}

mount(page, () => (outbox && isSheetOpen ? closeSheet : null));
document.addEventListener("click", markSeen, { capture: true });
// The stream tells of matches only, and staff may change the table's rules while Start waits.
document.addEventListener("click", () => outbox || refresh());
refresh();
setTimeout(reveal, PATIENCE_MS);
keepAwake();
hasAllCode().then((isWhole) => (isWhole ? keepForOffline(pageData("links").worker) : undefined));
