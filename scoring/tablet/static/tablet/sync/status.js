/**
 * Whether all is saved, and the choice that players get when the server refuses what they entered.
 *
 * @import {Match} from "../types.js"
 * @import {Outbox} from "./outbox.js"
 * @import {Write} from "./writes.js"
 */

import { copyText } from "../../ui/js/clipboard.js";
import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { moment, number } from "../../ui/js/format.js";
import { gettext, ngettext } from "../../ui/js/i18n.js";
import { load, save } from "../../ui/js/storage.js";
import { closeOverlay, openOverlay } from "../app.js";
import { scoreDeal } from "../engine/score.js";
import { bySeat, seatsOf } from "../engine/seats.js";
import { dealWords, dotted, playedDealWords, seatLabel, statusWords } from "../words.js";
import { DEALS, dealOf, FINISH, hasOtherPlayers, UNDO } from "./writes.js";

const SET_ASIDE = "set-aside";

/** Whether the present refusal has been put to the players. They may close it to look around. */
let wasAsked = false;

/** @param {Outbox} outbox */
export function saveStatus(outbox) {
  const { writes, refusal, isAway, isKept, serverFault } = outbox;
  const decide = () => openOverlay(() => outbox.refusal && refusalDialog(outbox));
  if (refusal && !wasAsked) decide();
  wasAsked = refusal !== null;
  const waiting = ngettext("%(count)s entry not yet saved", "%(count)s entries not yet saved", writes.length);
  const [tone, text] = !writes.length
    ? isAway
      ? ["muted", gettext("Saved · no connection")]
      : ["gain", gettext("Saved")]
    : [
        "waiting",
        isAway ? dotted(waiting, serverFault, !isKept && gettext("keep this page open")) : gettext("Saving…"),
      ];
  return h(
    "div.save-status.no-print",
    { role: "status" },
    refusal ? button(waiting, decide, { class: "danger" }) : h("span.save-state", { class: tone }, text),
    setAsideButton(),
  );
}

/** What was set aside stays on this device, in words, until someone deletes it. */
export function setAsideButton() {
  /** @type {string[] | null} */
  const lines = load(SET_ASIDE);
  if (!lines) return null;
  const forget = () => {
    save(SET_ASIDE, null);
    closeOverlay();
  };
  const view = () =>
    dialog(
      { title: gettext("Kept for staff"), onclose: closeOverlay },
      h("p", null, gettext("These were never saved. Staff can insert them from the match's score sheet.")),
      h(
        "ul.entries",
        null,
        lines.map((line) => h("li", null, line)),
      ),
      h(
        "div.actions",
        null,
        button(gettext("Copy as text"), () => copyText(lines.join("\n"))),
        button(gettext("Dealt with: delete this note"), forget, { class: "danger" }),
      ),
    );
  return button(gettext("Kept for staff"), () => openOverlay(view));
}

/** @param {Outbox} outbox */
function refusalDialog(outbox) {
  const { saved, writes, refusal } = outbox;
  const isStale = refusal?.code === "stale_version";
  const cannotFollow = isStale && hasOtherPlayers(writes[0], saved);
  const mine = writes.map((write) => writeWords(write, saved));
  const edited = saved.deals.filter(({ id }) => id === writes[0].target);
  const latest = saved.deals.slice(-Math.max(1, saved.version - writes[0].version));
  const theirs = (edited.length && writes[0].route !== UNDO ? edited : latest).map((deal) =>
    playedDealWords(saved, deal),
  );
  const again = writes[0].route.endsWith("/correct/")
    ? gettext("Save ours instead")
    : gettext("Save ours as well");
  const option = (/** @type {string} */ label, /** @type {() => void} */ act, kind = "") =>
    button(label, () => [closeOverlay(), act()], { class: kind });
  const setAside = () => {
    const names = saved.players.map(seatLabel).join(", ");
    const heading = dotted(saved.table.name, moment(saved.started_at), names);
    if (save(SET_ASIDE, [...(load(SET_ASIDE) ?? []), heading, ...mine])) outbox.clear();
  };
  const side = (/** @type {string} */ heading, /** @type {string[]} */ lines) =>
    h(
      "section",
      null,
      h("h3", null, heading),
      h(
        "ul.entries",
        null,
        lines.map((line) => h("li", null, line)),
      ),
    );
  return dialog(
    {
      key: "refusal",
      title: isStale ? gettext("Another device saved first") : gettext("This was not saved"),
      onclose: closeOverlay,
    },
    !isStale && h("p.notice.error", null, refusal?.detail),
    side(gettext("Saved last"), [...theirs, statusWords(saved)]),
    side(gettext("Entered here, not saved"), mine),
    h(
      "div.actions",
      null,
      !cannotFollow && option(isStale ? again : gettext("Try again"), () => outbox.resend(), "primary"),
      writes.length > 1 && option(gettext("Drop our first, save the rest"), () => outbox.dropFirst()),
      option(gettext("Keep ours for staff"), setAside),
      option(gettext("Drop ours"), () => outbox.clear(), "danger"),
    ),
    isStale &&
      h(
        "p.help",
        null,
        cannotFollow
          ? gettext("Other players are seated now. If ours is missing, insert it from the score sheet.")
          : gettext("Saved as well, each hand stays with its player under the new winds."),
      ),
  );
}

/**
 * @param {Write} write
 * @param {Match} match
 */
function writeWords(write, match) {
  const { route, positions, read, body } = write;
  if (route === DEALS && positions) {
    const names = bySeat((seat) => match.players[positions[seat]].label, seatsOf(positions));
    const dealer = gettext("%(name)s deals", { name: names.E });
    return `${dealer}: ${dealWords(dealOf(write), scoreDeal(dealOf(write), match.rules, read), names)}`;
  }
  if (route === UNDO) {
    // Another device may have added a deal, so “the last deal” could be taken for that one.
    const deal = match.deals.find(({ id }) => id === write.target);
    return deal ? dotted(gettext("Undo"), playedDealWords(match, deal)) : gettext("Undo the last deal");
  }
  if (body.totals) {
    const totals = match.players.map(({ label }, position) => `${label} ${number(body.totals[position])}`);
    return dotted(gettext("Final totals"), ...totals);
  }
  return route === FINISH
    ? gettext("Finish the match now")
    : dotted(write.words ?? gettext("A correction"), body.reason);
}
