/**
 * The table: the totals, each facing its player, around the state of the match.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Match, Seat} from "../types.js"
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { openOverlay } from "../app.js";
import { chairAt, isPlain, seating } from "../engine/match.js";
import { seatOf } from "../engine/seats.js";
import { paymentList, totalsChart } from "../parts.js";
import { saveStatus } from "../sync/status.js";
import { mayWrite } from "../viewer.js";
import {
  bestHandWords,
  dealName,
  limitWords,
  namesAt,
  outcomeWords,
  repeatsName,
  statusWords,
} from "../words.js";
import { askDraw, askUndo } from "./actions.js";
import { tableClock } from "./deal-time.js";
import { beginEntry } from "./entering.js";
import { edgeOf, isUpright, turnLayout } from "./layout.js";
import { moreDialog } from "./more.js";
import { seatPanel } from "./seat.js";
import { changeoverNotice, waitingList } from "./waiting.js";

/**
 * @param {Outbox} outbox
 * @param {{showsPayments: boolean, onsheet: () => void, afterwards: Child}} options
 *   `afterwards` is what to offer once the match is over.
 */
export function board(outbox, { showsPayments, onsheet, afterwards }) {
  const { match } = outbox;
  const isPlaying = match.status === "playing";
  const canWrite = mayWrite(match) && !outbox.refusal;
  const onwin = isPlaying && canWrite ? (/** @type {Seat} */ seat) => beginDeal(match, seat) : null;
  const { positions } = seating(match);
  const panels = match.chairs.map((position) => {
    const seat = seatOf(positions, position);
    if (!seat && !isUpright()) return null;
    const edge = seat ? edgeOf(chairAt(match, seat)) : 0;
    return h(
      "div.edge",
      { key: position, class: `edge-${edge}` },
      h("div.facing", { class: `facing-${edge}` }, seatPanel(match, position, { showsPayments, onwin })),
    );
  });
  const changeover = changeoverNotice(match);
  return h(
    "div.board",
    { class: isUpright() ? "upright" : "flat", style: { "--players": match.players.length } },
    h("div.board-name", null, h("h1", null, match.table.name), h("span.muted", null, match.season?.name)),
    saveStatus(outbox),
    panels,
    h(
      "div.centre",
      null,
      h(
        "div.centre-head",
        null,
        h("h2", null, isPlaying ? dealName(match) : gettext("Match over")),
        h(
          "p.progress",
          { class: match.status === "void" && "loss" },
          isPlaying ? progressLine(match) : statusWords(match),
          tableClock(match),
        ),
      ),
      showsPayments ? receipt(match) : h("div.trend", null, totalsChart(match, chartShape(match))),
      !isUpright() && waitingList(match),
      changeover ?? (onwin && h("p.hint", null, gettext("Tap the winner"))),
      !isPlaying && [!showsPayments && h("p.hint", null, bestHandWords(match)), afterwards],
      h(
        "div.board-actions",
        null,
        onwin && button(pgettext("outcome", "Draw"), () => askDraw(outbox)),
        canWrite && takeBack(outbox),
        button([icon("sheet"), gettext("Score sheet")], onsheet),
        button(gettext("More"), () => openOverlay(() => moreDialog(outbox))),
      ),
    ),
    h(
      "p.board-rules.muted",
      null,
      h("span", null, match.ruleset.name),
      h("span", null, limitWords(match.rules)),
    ),
    !isUpright() &&
      button([icon("turn"), gettext("Turn the table")], turnLayout, { class: "quiet turn-table" }),
  );
}

/**
 * @param {Match} match
 * @param {Seat} winner
 */
function beginDeal(match, winner) {
  if (isPlain(match.rules)) import("../typed/typing.js").then((pad) => pad.beginPayments(match, { winner }));
  else beginEntry(match, winner);
}

/**
 * Takes back the last thing done: after an early finish that is the finish, not a deal.
 * @param {Outbox} outbox
 */
function takeBack(outbox) {
  const { match, writes, isAway } = outbox;
  return match.ended_by === "players"
    ? button(
        [icon("undo"), gettext("Play on")],
        () => import("../score-sheet/match-edits.js").then((edits) => edits.resumeMatch(outbox)),
        {
          disabled: isAway || writes.length > 0,
        },
      )
    : button([icon("undo"), gettext("Undo")], () => askUndo(outbox), { disabled: !match.deals.length });
}

/**
 * A pip for each deal of the match, grouped by round.
 * @param {Match} match
 */
function progressLine({ passes, repeats, rules, players }) {
  const deals = players.length * rules.rounds;
  const pips = Array.from({ length: deals }, (_, index) =>
    h("i.pip", {
      class: [
        index < passes && "played",
        index === passes && "present",
        index % players.length === 0 && "opens-round",
      ],
    }),
  );
  const label = gettext("Deal %(number)s of %(count)s", { number: passes + 1, count: deals });
  return [
    h("span.pips", { role: "img", "aria-label": label }, pips),
    repeats > 0 && h("span", null, repeatsName(repeats)),
  ];
}

/** @param {Match} match */
function chartShape({ deals, status }) {
  return {
    axis: false,
    width: 440,
    height: 130,
    steps: status === "playing" ? Math.max(4, deals.length + 1) : 1,
  };
}

/**
 * Who pays whom, for tables that pay with sticks.
 * @param {Match} match
 */
function receipt(match) {
  const deal = match.deals[match.deals.length - 1];
  const names = namesAt(match, deal);
  return h(
    "div.receipt",
    { role: "status", tabindex: 0 },
    h("h3.truncate", null, outcomeWords(deal.entered, names)),
    paymentList(deal.entered, deal, names),
  );
}
