/** A game that this browser decides by itself: solo, the daily board, or against the computer. */

import { standingText } from "../daily/page.js";
import { button } from "../ui/js/controls.js";
import { h } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { Clock } from "./clock.js";
import { endScreen } from "./end-screen.js";
import { END_SCREEN_DELAY_MS, GameScreen, hintButton } from "./game-screen.js";
import { COMPUTER, playComputer } from "./opponent.js";
import { keepResult, sendResult } from "./outbox.js";
import { PathViewer } from "./path-viewer.js";
import { isSavedByThisTab, isStrength, keepGame, sittingOf, THIS_TAB } from "./saves.js";

/** @import { PageData } from "../daily/page.js" */
/** @import { Child } from "../ui/js/dom.js" */
/** @import { Move } from "./engine/game.js" */
/** @import { Cell, Pair } from "./engine/lines.js" */
/** @import { Setup } from "./saves.js" */

export class LocalGame {
  #isOver = false;
  #isSaved = false;
  /** @type {PathViewer | null} */
  #viewer = null;

  /**
   * @param {Setup} setup
   * @param {{moves: Move[], elapsedMs: number}} progress
   * @param {{page: PageData, onAgain: () => void, onLeave: () => void, onMoved: () => void}} host
   *   `onMoved` is called when another tab has taken the game over.
   */
  constructor(setup, { moves, elapsedMs }, host) {
    const { mode } = setup;
    this.setup = setup;
    this.host = host;
    this.sitting = sittingOf(setup, moves);
    this.clock = new Clock(moves.length ? Math.max(elapsedMs, this.sitting.game.atMs) : elapsedMs);
    this.names = namesOf(setup);
    this.screen = new GameScreen({
      sitting: this.sitting,
      clock: this.clock,
      names: this.names,
      note: mode === "solo" ? gettext("Tap two like tiles.") : gettext("This game never pauses."),
      onTap: (cell) => this.#tap(cell),
      shortcuts: { H: () => this.#hint(), V: () => this.#viewPaths(), P: () => this.interrupt() },
      onTimeUp: () => this.#end(),
    });
    document.addEventListener("visibilitychange", () => this.#onVisibilityChange(), {
      signal: this.screen.signal,
    });
    this.#show();
    this.#save();
    if (isStrength(mode)) {
      playComputer({
        sitting: this.sitting,
        strength: mode,
        startsInMs: -elapsedMs,
        isOver: () => this.#isOver || this.clock.now >= this.sitting.ending.atMs,
        onSelect: () => this.screen.show(),
        onPair: (pair) => this.#move(pair, COMPUTER),
      });
    }
  }

  /** Leaves the screen. A game that is not over stays saved. */
  close() {
    if (!this.#isOver && isSavedByThisTab()) this.#save(null);
    this.#isOver = true;
    this.screen.close();
  }

  /** @returns {boolean} Whether this tab may play on. If another has taken over, this one stops. */
  checkTab() {
    if (!this.#isOver && this.#isSaved && !isSavedByThisTab()) this.host.onMoved();
    return !this.#isOver;
  }

  /** Offers to end the game. Only a solo game waits for the answer, with its tiles face down. */
  interrupt() {
    if (!this.checkTab()) return;
    this.closePaths();
    const onEnd = () => this.#end();
    if (this.setup.mode !== "solo") {
      const text = this.setup.attempt
        ? gettext("The clock is running. If you end now, your pairs so far are ranked.")
        : gettext("The clock is running.");
      return this.screen.askToEnd({ title: gettext("End this game?"), text, onEnd });
    }
    const onStay = () => {
      this.screen.isPaused = false;
      this.clock.resume();
    };
    this.screen.isPaused = true;
    this.clock.pause();
    this.#save();
    this.screen.askToEnd({
      title: gettext("Paused"),
      text: gettext("Your energy is waiting too."),
      onStay,
      onEnd,
    });
  }

  #onVisibilityChange() {
    if (!this.checkTab()) return;
    if (this.setup.mode !== "solo") this.clock.catchUp();
    else if (document.hidden) this.interrupt();
  }

  /** @param {Cell} cell */
  #tap(cell) {
    if (this.#isOver) return;
    this.closePaths();
    const pair = this.sitting.tap(cell);
    if (pair) this.#move(pair);
    else this.screen.show();
  }

  #hint() {
    this.closePaths();
    if (!this.sitting.hint && this.screen.checkHintCost()) this.#move(null);
  }

  /** @type {(pair: Pair | null, seat?: number) => void} */
  #move(pair, seat = 0) {
    const atMs = this.clock.now;
    if (!this.checkTab() || atMs < 0 || atMs >= this.sitting.ending.atMs) return;
    const outcome = this.sitting.apply({ atMs, pair, seat });
    this.screen.trace(outcome);
    this.screen.announce(outcome);
    this.#show();
    this.#save();
  }

  #viewPaths() {
    const { game, missed } = this.sitting;
    if (!missed || this.#isOver || isStrength(this.setup.mode)) return;
    if (this.setup.mode === "solo") this.clock.pause();
    this.#viewer = new PathViewer(game.board, missed);
    this.#show();
  }

  /** @returns {boolean} Whether the path viewer was open. */
  closePaths() {
    if (!this.#viewer) return false;
    this.#viewer = null;
    this.clock.resume();
    this.screen.say(this.screen.options.note, true);
    this.#show();
    return true;
  }

  #show() {
    const { screen, sitting, setup } = this;
    screen.show();
    screen.board.showPaths(this.#viewer?.shapes ?? null);
    if (this.#viewer) {
      const waiting =
        setup.mode === "solo" ? gettext("The clock is stopped.") : gettext("The clock is running.");
      screen.say(`${this.#viewer.caption} ${waiting}`, true);
      const [show, close] = [() => this.#show(), () => this.closePaths()];
      return screen.showControls(this.#viewer.controls(show, close));
    }
    const paths = { key: "paths", disabled: !sitting.missed, class: sitting.missed && "primary" };
    screen.showControls(
      hintButton(() => this.#hint(), Boolean(sitting.hint)),
      !isStrength(setup.mode) && button(gettext("Show paths"), () => this.#viewPaths(), paths),
      button(setup.mode === "solo" ? gettext("Pause") : gettext("End"), () => this.interrupt(), {
        key: "end",
      }),
    );
  }

  /** @param {string | null} tab */
  #save(tab = THIS_TAB) {
    const { now, startedAt } = this.clock;
    this.#isSaved = keepGame({ ...this.setup, moves: this.sitting.moves, elapsedMs: now, startedAt, tab });
  }

  async #end() {
    if (!this.checkTab()) return;
    this.closePaths();
    this.#isOver = true;
    this.screen.showDialog(null);
    this.clock.pause();
    const { setup, sitting, host } = this;
    const result = setup.attempt && sitting.moves.length > 0 && keepResult(setup.attempt, sitting.moves);
    keepGame(null);
    /** @type {Child} */
    let news = result && notice("", gettext("Sending your result…"));
    if (setup.mode === "daily" && !setup.attempt) news = unranked(host.page);
    let isShown = false;
    /** @param {Child} latest */
    const tell = (latest) => {
      news = latest;
      if (isShown && !this.screen.signal.aborted) this.#showEnd(news);
    };
    setTimeout(() => {
      isShown = true;
      tell(news);
    }, END_SCREEN_DELAY_MS);
    if (!result || !setup.attempt) return;
    const kept = gettext("The server cannot be reached. Your result is kept, and will be sent again.");
    const refusal = await sendResult(result, () => tell(notice("warning", kept)));
    if (refusal) return tell(notice("error", refusal.message));
    const standing = await standingText("shisen", setup.attempt.date);
    tell(notice("success", `${gettext("Your result is in.")} ${standing}`));
  }

  /** @param {Child} news */
  #showEnd(news) {
    const { sitting, names, screen, host, setup } = this;
    const atMs = Math.max(0, Math.min(this.clock.now, sitting.ending.atMs));
    const ranking = setup.attempt && `${host.page.ranking_url}?date=${setup.attempt.date}`;
    const actions = h(
      "div.actions",
      null,
      button(gettext("Play again"), host.onAgain, { class: "primary", autofocus: true }),
      ranking && h("a.button", { href: ranking }, gettext("Ranking")),
      button(gettext("Menu"), host.onLeave),
    );
    const onclose = host.onLeave;
    screen.showDialog(
      endScreen({ sitting, names, atMs, onclose }, h("div", { role: "status" }, news), actions),
    );
  }
}

/** @type {(tone: string, ...content: Child[]) => Child} */
const notice = (tone, ...content) => h("p.notice", { class: tone }, content);

/** @param {PageData} page */
const unranked = (page) =>
  notice("", gettext("This game was unranked."), " ", h("a", { href: page.login_url }, gettext("Sign in")));

/** @param {Setup} setup */
function namesOf({ mode, attempt }) {
  if (mode === "solo") return [gettext("Solo")];
  if (mode === "daily") return [attempt ? gettext("Today's board") : gettext("Today's board, unranked")];
  return [gettext("You"), gettext("Computer")];
}
