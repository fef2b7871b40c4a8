/** The Shisen-Sho page: starts the game that is chosen, or goes on with the one that is saved. */

import { showNewDay } from "../daily/new-day.js";
import { asProblem, get, post } from "../ui/js/api.js";
import { button, ignoreDoubleTaps } from "../ui/js/controls.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { LocalGame } from "./local-game.js";
import { randomSeed } from "./opponent.js";
import { openRoom, recentRoom } from "./room-client.js";
import { elapsedMsOf, endSavedGame, isStrength, remainingMs, savedGame, watchSavedGame } from "./saves.js";
import { sendUnsent } from "./unsent.js";

/** @import { PageData } from "../daily/page.js" */
/** @import { Move } from "./engine/game.js" */
/** @import { Setup } from "./saves.js" */

const COUNTDOWN_MS = 3000;

/** @type {PageData} */
const page = pageData("page-data");
const menu = byId("menu");
let isStarting = false;
let expiry = 0;
/** @type {LocalGame | null} */
let playing = null;

/** @type {(tone: string, text: string) => void} */
function tell(tone, text) {
  render(byId("menu-news"), text && h("p.notice", { class: tone }, text));
}

/** A game has an entry of its own in the browser's history, so that Back leads to the menu. */
function addHistoryEntry() {
  if (!history.state?.isPlaying) history.pushState({ isPlaying: true }, "");
}

/** @type {(setup: Setup, progress: {moves: Move[], elapsedMs: number}) => LocalGame} */
function play(setup, progress) {
  tell("", "");
  addHistoryEntry();
  playing?.close();
  playing = new LocalGame(setup, progress, {
    page,
    onAgain: () => start(setup.mode),
    onLeave: showMenu,
    onMoved() {
      showMenu();
      tell("warning", gettext("This game was taken over by another tab. Only one tab plays at a time."));
    },
  });
  return playing;
}

function showMenu() {
  const mode = playing?.setup.mode;
  playing?.close();
  playing = null;
  if (history.state?.isPlaying) history.back();
  showSavedGame();
  /** @type {HTMLElement | null} */ (menu.querySelector(`#saved-game button, [data-mode=${mode}]`))?.focus();
  sendUnsent();
}

/** The saved game, if this member can still play it. */
function gameUnderWay() {
  const saved = savedGame();
  const isOwn = !saved?.attempt || saved.attempt.member === page.member?.id;
  return saved && isOwn && remainingMs(saved) > 0 ? saved : null;
}

function showSavedGame() {
  const saved = gameUnderWay();
  const text =
    saved?.mode === "solo"
      ? gettext("Your solo game is not finished.")
      : gettext("Your game is not finished, and its clock is running.");
  const room = recentRoom();
  /** @type {(text: string, action: () => void) => import("../ui/js/dom.js").VNode} */
  const offer = (text, action) =>
    h(
      "div.notice.warning",
      null,
      h("span", null, text),
      button(gettext("Back to the game"), action, { class: "primary" }),
    );
  render(
    byId("saved-game"),
    saved && offer(text, resume),
    room &&
      offer(gettext("Your game with a friend is still open."), () => location.assign(`versus/${room}/`)),
  );
  clearTimeout(expiry);
  if (saved) expiry = setTimeout(showSavedGame, remainingMs(saved));
}

function resume() {
  const saved = gameUnderWay();
  if (!saved) return showMenu();
  const { moves, elapsedMs, startedAt, tab, ...setup } = saved;
  const game = play(setup, { moves, elapsedMs: elapsedMsOf(saved) });
  if (setup.mode === "solo") game.interrupt();
}

/** @returns {Promise<Setup>} */
async function dailySetup() {
  const { member } = page;
  const { id, date, board, shuffle_seed } = await (member
    ? post("games/shisen/tries/")
    : get("games/shisen/board/"));
  if (date !== page.date) showNewDay();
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
  const question = gettext("Your last game is not finished. End it and start a new one?");
  if (mode !== "friend" && gameUnderWay() && !window.confirm(question)) return;
  isStarting = true;
  try {
    // `isStarting` stays set while the room's page loads, since a second room would withdraw the first.
    if (mode === "friend") return location.assign(`versus/${await openRoom(page.member?.name ?? "")}/`);
    const setup = mode === "daily" ? await dailySetup() : { mode, seed: randomSeed() };
    endSavedGame();
    sendUnsent();
    play(setup, { moves: [], elapsedMs: isStrength(mode) ? -COUNTDOWN_MS : 0 });
  } catch (error) {
    showMenu();
    tell("error", asProblem(error).message);
    byId("menu-news").scrollIntoView({ block: "nearest" });
  }
  isStarting = false;
}

menu.addEventListener("click", ({ target }) => {
  const choice = target instanceof Element && target.closest("[data-mode]")?.getAttribute("data-mode");
  if (choice) start(/** @type {Setup["mode"] | "friend"} */ (choice));
});
addEventListener("popstate", () => {
  if (history.state?.isPlaying) resume();
  else if (playing?.closePaths()) addHistoryEntry();
  else if (playing) showMenu();
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
ignoreDoubleTaps();
watchSavedGame(() => (playing ? playing.checkTab() : showSavedGame()));

// A game that was left for the menu waits there. Any other was cut off, by a reload for example.
if (gameUnderWay()?.tab === null) showMenu();
else resume();
for (const choice of menu.querySelectorAll("button")) choice.disabled = false;
