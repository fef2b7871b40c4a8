/**
 * The table's menu.
 *
 * @import {Outbox} from "../sync/outbox.js"
 */

import { button, dialog } from "../../ui/js/controls.js";
import { h, pageData } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay } from "../app.js";
import { isPlain } from "../engine/match.js";
import { later } from "../later.js";
import { mayWrite, viewer } from "../viewer.js";
import { askFinish } from "./actions.js";
import { earlierMatchesButton } from "./earlier.js";
import { canLieFlat, isUpright, toggleUpright } from "./layout.js";
import { leadDialog } from "./lead.js";

const phones = later(() => import("../phones/seats-dialog.js"));

/** @param {Outbox} outbox */
export function moreDialog(outbox) {
  const { match } = outbox;
  const isPlaying = match.status === "playing";
  const links = pageData("links");
  const languageSwitch = document.querySelector("button[name=language]");
  const andClose = (/** @type {() => unknown} */ act) => () => [act(), closeOverlay()];
  const link = (/** @type {string} */ label, /** @type {string} */ href) => h("a.button", { href }, label);
  const typing = () => import("../typed/typing.js");
  const mayEnter = mayWrite(match) && !outbox.refusal;
  const countsHands = !isPlain(match.rules);
  return dialog(
    { key: "more", title: match.table.name, onclose: closeOverlay },
    h(
      "div.menu",
      null,
      mayEnter && [
        isPlaying &&
          button(gettext("Type the payments"), async () => (await typing()).beginPayments(outbox.match)),
        (isPlaying || match.totals_typed) &&
          button(gettext("Type the final totals"), async () => (await typing()).beginTotals(outbox.match)),
      ],
      isPlaying &&
        countsHands &&
        button(gettext("To take the lead"), () => openOverlay(() => leadDialog(outbox.match))),
      mayWrite(match) &&
        button(gettext("Join on a phone"), () => phones.code?.showPhones(match), { disabled: !phones.code }),
      canLieFlat() &&
        button(isUpright() ? gettext("Lie flat") : gettext("Stand upright"), andClose(toggleUpright)),
      document.fullscreenEnabled &&
        button(
          document.fullscreenElement ? gettext("Leave full screen") : gettext("Full screen"),
          andClose(toggleFullScreen),
        ),
      languageSwitch instanceof HTMLElement &&
        button(languageSwitch.textContent, () => languageSwitch.click(), { lang: languageSwitch.lang }),
      link(gettext("Rule card"), `/matches/${match.id}/rules/`),
      earlierMatchesButton(match.table.id),
      countsHands && link(gettext("Calculator"), links.calculator),
      !viewer.tableId && link(gettext("All tables"), links.home),
      isPlaying &&
        viewer.isStaff &&
        match.ends_at &&
        button(gettext("Give more time"), () =>
          import("../score-sheet/match-edits.js").then((edits) => edits.extendClock(outbox)),
        ),
      isPlaying &&
        mayWrite(match) &&
        button(gettext("Finish the match now"), () => askFinish(outbox), { class: "danger" }),
    ),
  );
}

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}
