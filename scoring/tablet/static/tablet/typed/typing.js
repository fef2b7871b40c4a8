/**
 * Typing the next deal or the final totals of a match. What is half typed is kept in the browser.
 *
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Moment} from "../table/moment.js"
 * @import {Match} from "../types.js"
 * @import {KnownSoFar, TypedDraft} from "./figures.js"
 *
 * @typedef {object} Typing
 * @property {string} matchId
 * @property {Moment} moment
 * @property {TypedDraft} draft
 * @property {boolean} isFinal Whether it is the final totals, and not a deal.
 * @property {number | null} chair The one that it faces. Null faces the bottom of the screen.
 */

import { gettext } from "../../ui/js/i18n.js";
import { load, save } from "../../ui/js/storage.js";
import { closeOverlay, redraw } from "../app.js";
import { chairAt } from "../engine/match.js";
import { seatsOf } from "../engine/seats.js";
import { movedOnWarning } from "../entry/frame.js";
import { FINISH } from "../sync/writes.js";
import { tableClock } from "../table/deal-time.js";
import { edgeOf, turnButton } from "../table/layout.js";
import { momentOf, saveDeal } from "../table/moment.js";
import { namesAt, statusWords } from "../words.js";
import { draftFrom, newPayments, newTotals } from "./figures.js";
import { paymentsDialog } from "./payments.js";
import { totalsDialog } from "./totals.js";

const KEY = "typing";

/** @type {Typing | null} */
let open = load(KEY);

/**
 * @param {Match} match
 * @param {KnownSoFar} [known]
 */
export function beginPayments(match, known = {}) {
  const chair = known.winner ? chairAt(match, known.winner) : null;
  begin(match, { draft: newPayments(seatsOf(match.seats), known), isFinal: false, chair });
}

/** @param {Match} match */
export function beginTotals(match) {
  const totals = match.players.map(({ total }) => total);
  const draft = match.totals_typed ? draftFrom(totals) : newTotals(totals.length);
  // Every player has a total, even one of 0.
  for (const row of draft.rows) row.sign ||= 1;
  begin(match, { draft, isFinal: true, chair: null });
}

/** @param {string} matchId */
export function isTyping(matchId) {
  return open?.matchId === matchId;
}

/** @param {Outbox} outbox */
export function typingView(outbox) {
  const { match } = outbox;
  if (!open || !isTyping(match.id)) return null;
  const typing = open;
  const { moment, draft, isFinal, chair } = typing;
  save(KEY, typing);
  const hasMovedOn = isFinal ? match.version !== moment.version : momentOf(match).place !== moment.place;
  const turn = () => Object.assign(typing, { chair: Number(chair) + 1 });
  const frame = {
    draft,
    title: isFinal ? match.table.name : moment.title,
    clock: tableClock(match),
    tools: chair !== null && turnButton(turn),
    warning: match.status === "void" ? statusWords(match) : hasMovedOn && movedOnWarning(),
    edge: chair === null ? 0 : edgeOf(chair),
    oncancel: end,
  };
  if (isFinal) {
    return totalsDialog(frame, match, (totals) => [
      outbox.add({ route: FINISH, version: moment.version, body: { totals } }),
      end(),
    ]);
  }
  return paymentsDialog(frame, {
    names: namesAt(match, moment.seating),
    settings: match.rules,
    save: { label: gettext("Save"), run: (deal) => [saveDeal(outbox, moment, deal), end()] },
  });
}

/**
 * @param {Match} match
 * @param {Omit<Typing, "matchId" | "moment">} typing
 */
function begin(match, typing) {
  open = { ...typing, matchId: match.id, moment: momentOf(match) };
  closeOverlay();
}

function end() {
  open = null;
  save(KEY, null);
  redraw();
}
