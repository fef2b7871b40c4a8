/** Sends the ranked results that wait in this browser, and says so at the top of the page. */

import { oneAtATime } from "../daily/retry.js";
import { byId, h, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { keptResults, sendResult } from "./outbox.js";
import { endSavedGame, remainingMs, savedGame } from "./saves.js";

/** @import { Child } from "../ui/js/dom.js" */

/** A tab that is still playing gets this long to end its own game. */
const GRACE_MS = 2000;
/** No try can be ranked later than this after it began. */
const LONGEST_DAY_MS = 25 * 3600 * 1000;

const { member, menuUrl, loginUrl } = byId("unsent-results").dataset;
const [runningNotice, resultNotice] = [document.createElement("div"), document.createElement("div")];
for (const notice of [runningNotice, resultNotice]) {
  notice.className = "unsent";
  notice.setAttribute("role", "status");
  document.querySelector("main.page")?.prepend(notice);
}
let timer = 0;

/** @type {(tone: string, ...content: Child[]) => void} */
const tell = (tone, ...content) => render(resultNotice, h("p.notice", { class: tone }, content));

export function sendUnsent() {
  clearTimeout(timer);
  const game = savedGame();
  const waitMs = game?.attempt ? remainingMs(game) + GRACE_MS : 0;
  if (waitMs > 0) timer = setTimeout(sendUnsent, waitMs);
  else if (game?.attempt) endSavedGame();
  const isRunning = waitMs > 0 && game?.attempt?.member === member && location.pathname !== menuUrl;
  const text = gettext("Your Shisen-Sho try is still running. It is ranked when it ends.");
  const link = h("a", { href: menuUrl }, gettext("Back to the game"));
  render(runningNotice, isRunning && h("p.notice.warning", null, text, " ", link));
  sendKeptResults();
}

const sendKeptResults = oneAtATime(async () => {
  if (!member && keptResults().some(({ keptAt = 0 }) => Date.now() - keptAt < LONGEST_DAY_MS)) {
    const text = gettext("A Shisen-Sho result is waiting in this browser. Sign in to send it.");
    tell("warning", text, " ", h("a", { href: loginUrl }, gettext("Sign in")));
  }
  const waiting = gettext(
    "A result is kept in this browser, and will be sent when the server can be reached.",
  );
  for (const result of keptResults().filter((each) => each.member === member)) {
    const refusal = await sendResult(result, () => tell("warning", waiting));
    if (refusal) tell("error", gettext("Your Shisen-Sho result could not be ranked."), " ", refusal.message);
    else tell("success", gettext("Your Shisen-Sho result has now been sent."));
  }
});
