/** One match's score sheet, following the match as it is played. A player's phone also enters their hands. */

import { asProblem, get } from "../ui/js/api.js";
import { h, pageData } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { mount, redraw } from "./app.js";
import { errorNotice, signedOutNotice } from "./parts.js";
import { OwnSeat } from "./phones/own-seat.js";
import { scoreSheet } from "./score-sheet/score-sheet.js";
import { nowMs, setClock } from "./sync/clock.js";
import { Outbox } from "./sync/outbox.js";
import { listenTo } from "./sync/stream.js";
import { viewer } from "./viewer.js";

const path = `matches/${pageData("match-id")}/`;
const REMATCH_POLL_MS = 5000;

/** @type {Outbox | null} */
let outbox = null;
/** @type {OwnSeat | null} */
let seat = null;
let error = "";
let isCutOff = false;
/** A member may look back at an earlier match, so their phone follows only a rematch that begins meanwhile. */
let followsRematch = !viewer.isMember;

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
  // Two first answers can arrive out of order, and the outbox keeps the newer one.
  if (outbox) outbox.refresh();
  setClock(match.server_time);
  outbox ??= new Outbox(match, redraw, { isFresh: true });
  if (viewer.passFor === match.id || match.players.some(({ id }) => id === viewer.playerId))
    seat ??= new OwnSeat(outbox);
  followsRematch ||= !match.rematch;
}

/** A phone with a seat hears of every tap at the table, and so reads the match only when that has changed. */
function listen() {
  const onVersion = () => {
    seat?.link.refresh();
    if (!seat?.player || outbox?.isAway || outbox?.saved.status !== "playing") refresh();
  };
  listenTo(seat?.player ? `${path}phones/` : path, { onVersion, onState });
}

/** @param {import("../live/follow.js").State} state */
function onState(state) {
  isCutOff = state === "refused";
  if (state !== "live") refresh();
}

/** A rematch is no change to this match, so its stream says nothing of it. */
function lookForRematch() {
  const { ended_at, rematch } = outbox?.saved ?? {};
  const isRecent = ended_at && nowMs() - Date.parse(ended_at) < viewer.graceMs;
  if (isRecent && !rematch && !isCutOff && !document.hidden) refresh();
}

function notice() {
  if (outbox?.isSignedOut && (viewer.isMember || viewer.tableId)) return signedOutNotice(!viewer.isMember);
  return errorNotice(
    isCutOff ? gettext("This screen may no longer follow the match, so it can be out of date.") : error,
  );
}

function view() {
  listen();
  if (!outbox) return notice() || h("p.empty", { role: "status" }, gettext("Loading…"));
  if (followsRematch && seat?.player && outbox.saved.rematch) {
    followsRematch = false;
    location.replace(`/${path}rematch/`);
  }
  const sheet = () => outbox && scoreSheet(outbox);
  return [notice(), seat ? seat.view(sheet) : sheet()];
}

mount(view);
setInterval(lookForRematch, REMATCH_POLL_MS);
