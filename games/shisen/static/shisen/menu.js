/** The Shisen-Sho page: starts the game that is chosen, or goes on with the one that a reload cut off. */

import { asProblem, get, post } from "../ui/js/api.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { LocalGame } from "./local-game.js";
import { randomSeed } from "./opponent.js";
import { keepResult, keptResults, sendResult } from "./outbox.js";
import { openRoom } from "./room-link.js";
import { isStrength, keepGame, savedGame, sittingOf } from "./saves.js";

/** @import { PageData } from "../daily/page.js" */
/** @import { Move } from "./engine/game.js" */
/** @import { Setup } from "./saves.js" */

const COUNTDOWN_MS = 3000;

/** @type {PageData} */
const page = pageData("page-data");
const menu = byId("menu");
let isStarting = false;

/** @type {(tone: string, text: string) => void} */
function tell(tone, text) {
  render(byId("menu-news"), text && h("p.notice", { class: tone }, text));
}

/** @type {(setup: Setup, progress: {moves: Move[], elapsedMs: number}) => LocalGame} */
function play(setup, progress) {
  const onLeave = () => /** @type {HTMLElement} */ (menu.querySelector(`[data-mode=${setup.mode}]`)).focus();
  return new LocalGame(setup, progress, { page, onAgain: () => start(setup.mode), onLeave });
}

/** @returns {Promise<Setup>} */
async function dailySetup() {
  const { member } = page;
  const { id, date, board, shuffle_seed } = await (member
    ? post("games/shisen/tries/")
    : get("games/shisen/board/"));
  return {
    mode: "daily",
    seed: shuffle_seed,
    board,
    ...(member && { attempt: { id, date, member: member.id } }),
  };
}

/** @param {Setup["mode"] | "friend"} mode */
async function start(mode) {
  if (isStarting) return;
  isStarting = true;
  tell("", "");
  try {
    if (mode === "friend") return location.assign(`versus/${await openRoom(page.member?.name ?? "")}/`);
    const setup = mode === "daily" ? await dailySetup() : { mode, seed: randomSeed() };
    play(setup, { moves: [], elapsedMs: isStrength(mode) ? -COUNTDOWN_MS : 0 });
  } catch (error) {
    tell("error", asProblem(error).message);
  } finally {
    isStarting = false;
  }
}

function resume() {
  const saved = savedGame();
  if (!saved) return keepGame(null);
  const { moves, elapsedMs: savedMs, startedAt, ...setup } = saved;
  const elapsedMs = setup.mode === "solo" ? savedMs : Math.max(savedMs, Date.now() - startedAt);
  const isOwn = !setup.attempt || setup.attempt.member === page.member?.id;
  if (isOwn && elapsedMs < sittingOf(setup, moves).ending.atMs) {
    const game = play(setup, { moves, elapsedMs });
    if (setup.mode === "solo") game.interrupt();
    return;
  }
  if (setup.attempt && moves.length) keepResult(setup.attempt, moves);
  keepGame(null);
}

async function sendKeptResults() {
  const waiting = gettext(
    "A result is kept in this browser, and will be sent when the server can be reached.",
  );
  for (const letter of keptResults(page.member?.id)) {
    const refusal = await sendResult(letter, () => tell("warning", waiting));
    if (refusal) tell("error", `${gettext("An earlier result could not be ranked.")} ${refusal.message}`);
    else tell("success", gettext("An earlier result has now been sent."));
  }
}

menu.addEventListener("click", ({ target }) => {
  const choice = target instanceof Element && target.closest("[data-mode]")?.getAttribute("data-mode");
  if (choice) start(/** @type {Setup["mode"] | "friend"} */ (choice));
});
resume();
for (const choice of menu.querySelectorAll("button")) choice.disabled = false;
sendKeptResults();
