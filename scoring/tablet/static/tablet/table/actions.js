/**
 * What players do at the table besides entering a win. All of it works without the server.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Outbox} from "../sync/outbox.js"
 */

import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay } from "../app.js";
import { afterDeal, afterUndo, finished, isPlain } from "../engine/match.js";
import { effect } from "../score-sheet/effect.js";
import { FINISH, UNDO } from "../sync/writes.js";
import { fullDealName, playedDealWords, statusWords } from "../words.js";
import { nextDealTime } from "./deal-time.js";
import { momentOf, saveDeal } from "./moment.js";

/** @param {Outbox} outbox */
export function askDraw(outbox) {
  const { match } = outbox;
  const deal = /** @type {const} */ ({ outcome: "draw" });
  const after = afterDeal(match, { id: "", deal, playedAt: nextDealTime(match) });
  const title = `${fullDealName(match)}: ${pgettext("outcome", "Draw")}`;
  const typeInstead = async () => (await import("../typed/typing.js")).beginPayments(outbox.match);
  const content = [
    h("p", null, gettext("Nobody pays."), " ", statusWords(after)),
    // In other styles a draw often has payments, or passes the deal.
    isPlain(match.rules) && h("p", null, button(gettext("Type the payments"), typeInstead)),
  ];
  ask(title, content, gettext("Save"), () => saveDeal(outbox, momentOf(match), deal));
}

/** @param {Outbox} outbox */
export function askUndo(outbox) {
  const { match } = outbox;
  const last = match.deals[match.deals.length - 1];
  const content = [h("p", null, playedDealWords(match, last)), effect(match, afterUndo(match))];
  const undo = () => outbox.add({ route: UNDO, version: match.version, target: last.id });
  ask(gettext("Undo the last deal"), content, gettext("Undo"), undo);
}

/** @param {Outbox} outbox */
export function askFinish(outbox) {
  const { match } = outbox;
  const finish = () => outbox.add({ route: FINISH, version: match.version });
  ask(gettext("Finish the match now"), effect(match, finished(match, "players")), gettext("Finish"), finish);
}

/**
 * @param {string} title
 * @param {Child} content
 * @param {string} label
 * @param {() => void} act
 */
function ask(title, content, label, act) {
  const confirm = () => {
    closeOverlay();
    act();
  };
  openOverlay(() =>
    dialog(
      { key: title, title, onclose: closeOverlay },
      content,
      h(
        "div.actions",
        null,
        button(label, confirm, { class: "primary large", autofocus: true }),
        button(gettext("Cancel"), closeOverlay, { class: "large" }),
      ),
    ),
  );
}
