/**
 * Entering a deal at the table. What is half entered is kept in the browser.
 *
 * @import {Draft} from "../entry/draft.js"
 * @import {SharedEntry, TableSharing} from "../phones/at-the-table.js"
 * @import {Outbox} from "../sync/outbox.js"
 * @import {Match, Seat} from "../types.js"
 * @import {Moment} from "./moment.js"
 */

import { gettext } from "../../ui/js/i18n.js";
import { load, save } from "../../ui/js/storage.js";
import { redraw } from "../app.js";
import { chairAt, seating } from "../engine/match.js";
import { seatOf, seatsOf } from "../engine/seats.js";
import { newDraft } from "../entry/draft.js";
import { movedOnWarning } from "../entry/frame.js";
import { entryDialog } from "../entry/panel.js";
import { recallWays, rememberWays } from "../entry/ways.js";
import { later } from "../later.js";
import { fullDealName, namesAt, statusWords } from "../words.js";
import { tableClock } from "./deal-time.js";
import { edgeOf, isUpright, turnButton } from "./layout.js";
import { momentOf, saveDeal } from "./moment.js";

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
  shared?.sync();
  save(KEY, entry);
  // If the match has moved on, the panel still faces the same player, unless they now wait.
  const facing = seatOf(seating(match).positions, moment.seating.positions[draft.focus]);
  const chair = facing ? chairAt(match, facing) : 0;
  const edge = isUpright() ? 0 : (entry.edge ?? edgeOf(chair));
  const hasMovedOn = !isCurrent();
  const names = namesAt(match, moment.seating);
  const turn = () => Object.assign(entry, { edge: (edge + 1) % 4 });
  const cancel = () => [shared?.cancel(), endEntry()];
  const ontype = async (/** @type {Record<Seat, number> | undefined} */ net) => {
    const { beginPayments } = await import("../typed/typing.js");
    const { event, seat, by } = draft;
    const win = event === "win" && { winner: seat, discarder: by && by !== "tsumo" ? by : undefined };
    cancel();
    beginPayments(match, { ...win, net });
  };
  return entryDialog(
    {
      draft,
      rules: match.rules,
      names,
      title: hasMovedOn ? moment.title : fullDealName(match),
      clock: tableClock(match),
      obstacle: match.status === "void" && statusWords(match),
      warning: hasMovedOn ? match.status !== "void" && movedOnWarning() : shared?.warning(names),
      counting: shared?.counting,
      tools: turnButton(turn),
      ontype: !hasMovedOn && ontype,
      cancel: { label: gettext("Cancel"), run: cancel },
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
