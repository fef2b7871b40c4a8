/**
 * The score sheet, from which a match is also edited.
 *
 * @import {Outbox} from "../sync/outbox.js"
 */

import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { moment } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay } from "../app.js";
import { isPlain } from "../engine/match.js";
import { clockView } from "../parts.js";
import { saveStatus } from "../sync/status.js";
import { FINISH } from "../sync/writes.js";
import { leadDialog } from "../table/lead.js";
import { beginTotals, typingView } from "../typed/typing.js";
import { mayWrite, viewer } from "../viewer.js";
import { dealerWords, dotted, lengthName, limitWords, statusWords } from "../words.js";
import { dealEditView } from "./deal-edits.js";
import { dealsTable } from "./deals.js";
import { edit } from "./edit-dialog.js";
import { entriesOf, historyList } from "./history.js";
import {
  creditResult,
  extendClock,
  moveMatch,
  resumeMatch,
  setDealer,
  substitute,
  swapSeats,
  undoLastDeal,
  voidMatch,
} from "./match-edits.js";
import { share, summary } from "./summary.js";

export { isEditingDeal } from "./deal-edits.js";

/**
 * @param {Outbox} outbox
 * @param {() => void} [onback] Given where the sheet lies over the table.
 */
export function scoreSheet(outbox, onback) {
  const { match } = outbox;
  const changes = entriesOf(outbox).filter(({ kind }) => kind !== "deal");
  const canEdit = mayWrite(match) && !outbox.writes.length && !outbox.isAway;
  const terms = [
    match.season?.name,
    match.ruleset.name,
    limitWords(match.rules),
    lengthName(match.rules.rounds),
  ];
  return h(
    "div.score-sheet.stack",
    null,
    h(
      "div.page-head",
      null,
      h(
        "div",
        null,
        h("h1", null, dotted(gettext("Score sheet"), match.table.name)),
        h("p.muted", null, dotted(moment(match.started_at), ...terms)),
      ),
      h(
        "div.row",
        null,
        onback ? button(gettext("Back to the table"), onback, { class: "primary" }) : waysOn(match),
        match.status === "playing" &&
          !isPlain(match.rules) &&
          button(gettext("To take the lead"), () => openOverlay(() => leadDialog(outbox.match))),
        match.status === "finished" && button(gettext("Share the result"), () => share(match)),
        h("a.button", { href: `/matches/${match.id}/rules/` }, gettext("Rule card")),
        button(gettext("Print"), () => print()),
        mayWrite(match) &&
          button(gettext("Edit…"), () => openOverlay(() => editMenu(outbox)), { disabled: !canEdit }),
      ),
    ),
    h(
      "div.sheet-state.notice",
      { class: match.status === "void" && "error" },
      h("b", null, dotted(statusWords(match), dealerWords(match))),
      clockView(match),
      saveStatus(outbox),
    ),
    summary(match),
    match.deals.length || match.totals_typed
      ? h("div.deals-card.card", null, dealsTable(outbox, changes, canEdit))
      : h("p.empty", null, gettext("No deals yet. Each appears here as soon as it is entered at the table.")),
    changes.length > 0 &&
      h("section.card", null, h("h2", null, gettext("History of changes")), historyList(match, changes)),
    mayWrite(match) && [dealEditView(outbox), typingView(outbox)],
  );
}

/** @param {import("../types.js").Match} match */
function waysOn({ id, table, rematch }) {
  return [
    rematch && h("a.button.primary", { href: `/matches/${id}/rematch/` }, gettext("Go to the rematch")),
    (viewer.isMember || viewer.tableId === table.id) &&
      h("a.button", { href: `/tables/${table.id}/` }, gettext("Go to the table")),
  ];
}

/** @param {Outbox} outbox */
function editMenu(outbox) {
  const { status, deals, ended_by, ends_at, former_players, totals_typed } = outbox.match;
  const isPlaying = status === "playing";
  const finish = { title: gettext("Finish the match now"), route: FINISH };
  return dialog(
    { key: "edit", title: gettext("Edit the match"), onclose: closeOverlay },
    h(
      "p.muted",
      null,
      gettext(
        "To correct, strike out or insert a deal, tap its row on the sheet. You see every effect before it is saved.",
      ),
    ),
    h(
      "div.menu",
      null,
      deals.length > 0 && button(gettext("Undo the last deal"), () => undoLastDeal(outbox)),
      (isPlaying || ended_by === "rounds") &&
        button(gettext("Set the dealer and round"), () => setDealer(outbox)),
      button(gettext("Two players' seats were swapped"), () => swapSeats(outbox)),
      button(gettext("Put in a substitute"), () => substitute(outbox)),
      isPlaying && button(gettext("Move to another table"), () => moveMatch(outbox)),
      isPlaying && button(finish.title, () => edit(outbox, finish)),
      (isPlaying || totals_typed) &&
        button(gettext("Type the final totals"), () => beginTotals(outbox.match)),
      ended_by === "players" && button(gettext("Resume the match"), () => resumeMatch(outbox)),
      viewer.isStaff && [
        ends_at &&
          (isPlaying || ended_by === "time") &&
          button(gettext("Give more time"), () => extendClock(outbox)),
        former_players.length > 0 && button(gettext("Whose result it is"), () => creditResult(outbox)),
        button(gettext("Void the match"), () => voidMatch(outbox), { class: "danger" }),
      ],
    ),
  );
}
