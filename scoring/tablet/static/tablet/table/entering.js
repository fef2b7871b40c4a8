/**
 * Entering a deal at the table. What is half entered is kept in the browser.
 *
 * @import {Draft} from "../entry/draft.js"
 * @import {SharedEntry, TableSharing} from "../phones/at-the-table.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Deal, Match, ReadHands, Seat, Seating} from "../types.js"
 *
 * @typedef {object} Moment The point in the match that a deal was entered for.
 * @property {number} version
 * @property {string} place Changes with whatever changes the deal's meaning.
 * @property {Seating} seating
 * @property {string} title
 */

import { button } from "../../ui/js/controls.js";
import { gettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { load, save } from "../../ui/js/storage.js";
import { redraw } from "../app.js";
import { chairAt, seating } from "../engine/match.js";
import { seatOf, seatsOf } from "../engine/seats.js";
import { newDraft } from "../entry/draft.js";
import { entryDialog } from "../entry/panel.js";
import { recallWays, rememberWays } from "../entry/ways.js";
import { later } from "../later.js";
import { DEALS } from "../sync/writes.js";
import { fullDealName, namesAt, statusWords } from "../words.js";
import { nextDealTime, tableClock } from "./deal-time.js";
import { edgeOf, isUpright } from "./layout.js";

const KEY = "entry";

/**
 * The panel faces whoever's hand is being entered, until Turn fixes its `edge`.
 * @type {{matchId: string, moment: Moment, draft: Draft, edge?: number, sharing?: TableSharing} | null}
 */
let open = load(KEY);
/** @type {SharedEntry | null} */
let shared = null;
const phones = later(() => import("../phones/at-the-table.js"));

/** The open panel's connection with the players' phones, if there is a panel. */
export function sharedEntry() {
  return shared;
}

/**
 * @param {Match} match
 * @returns {Moment}
 */
export function momentOf(match) {
  const now = seating(match);
  // A draft kept by an older release has no `waiting`, and must still be found to be in its place.
  const place = JSON.stringify([match.deals.at(-1)?.id, { ...now, waiting: undefined }]);
  return { version: match.version, place, seating: now, title: fullDealName(match) };
}

/**
 * If another device has since moved the match on, the deal goes out under an older version.
 * The server refuses it, and the players choose.
 * @param {Outbox} outbox
 * @param {Moment} moment
 * @param {Deal} deal
 * @param {ReadHands} [read]
 */
export function saveDeal(outbox, moment, deal, read) {
  const now = momentOf(outbox.match);
  outbox.add({
    route: DEALS,
    version: now.place === moment.place ? now.version : Math.min(moment.version, now.version - 1),
    body: { ...deal, played_at: nextDealTime(outbox.match) },
    positions: moment.seating.positions,
    read,
  });
}

/**
 * @param {Match} match
 * @param {Seat} winner
 */
export function beginEntry(match, winner) {
  const seats = seatsOf(match.seats);
  const draft = recallWays(newDraft(winner, match.round_wind, "type", seats), match.seats);
  endSharing();
  open = { matchId: match.id, moment: momentOf(match), draft };
}

/** @param {string} matchId */
export function isEntering(matchId) {
  return open?.matchId === matchId;
}

/** @param {Outbox} outbox */
export function entryView(outbox) {
  const { match } = outbox;
  if (!open || !isEntering(match.id)) return null;
  const entry = open;
  const { moment, draft } = entry;
  const isCurrent = () => momentOf(outbox.match).place === moment.place;
  shared ??= phones.code && new phones.code.SharedEntry(outbox, entry, isCurrent);
  shared?.link.run();
  save(KEY, entry);
  // If the match has moved on, the panel still faces the same player, unless they now wait.
  const facing = seatOf(seating(match).positions, moment.seating.positions[draft.focus]);
  const chair = facing ? chairAt(match, facing) : 0;
  const edge = isUpright() ? 0 : (entry.edge ?? edgeOf(chair));
  const hasMovedOn = !isCurrent();
  const names = namesAt(match, moment.seating);
  const turn = () => Object.assign(entry, { edge: (edge + 1) % 4 });
  return entryDialog(
    {
      draft,
      rules: match.rules,
      names,
      title: hasMovedOn ? moment.title : fullDealName(match),
      clock: tableClock(match),
      obstacle: match.status === "void" && statusWords(match),
      warning: hasMovedOn
        ? match.status !== "void" &&
          gettext("Another device has changed the match. When you save, you will see both and can choose.")
        : shared?.clashes(names).join(" "),
      counting: shared?.counting,
      tools: !isUpright() && button([icon("turn"), gettext("Turn")], turn),
      cancel: { label: gettext("Cancel"), run: () => [shared?.cancel(), endEntry()] },
      save: {
        label: gettext("Save"),
        run: (deal, read) => {
          saveDeal(outbox, moment, deal, read);
          rememberWays(draft, moment.seating.seats);
          endEntry();
        },
      },
    },
    edge,
  );
}

function endSharing() {
  shared?.link.stop();
  shared = null;
}

function endEntry() {
  endSharing();
  open = null;
  save(KEY, null);
  redraw();
}
