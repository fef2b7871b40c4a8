/**
 * One round against a person. The server decides every pair, and its moves are replayed as they arrive.
 * The player's own pair leaves the screen at once, and is *pending* until the server has answered.
 */

import { button } from "../ui/js/controls.js";
import { h } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { uuid } from "../ui/js/uuid.js";
import { Clock } from "./clock.js";
import { endScreen } from "./end-screen.js";
import { dealt, without } from "./engine/board.js";
import { newGame } from "./engine/game.js";
import { bestLine, joins } from "./engine/lines.js";
import { Sitting } from "./engine/sitting.js";
import { END_SCREEN_DELAY_MS, GameScreen, hintButton } from "./game-screen.js";

/** @import { Cell, Pair } from "./engine/lines.js" */
/** @import { Presence, Room, RoomClient } from "./room-client.js" */

/** @typedef {{pair: Pair | null, isJoined: boolean, reshuffles: number}} PendingMove */

const ASK_AGAIN_MS = 500;

export class RemoteGame {
  /** @type {Map<string, PendingMove>} By the id of the move. */
  #pending = new Map();
  #askedAtMs = 0;
  #isEndShown = false;
  /** @type {Presence} */
  #presence = "here";

  /**
   * @param {Room} room
   * @param {NonNullable<Room["game"]>} game
   * @param {{client: RoomClient, seat: number, onLeave: () => void}} host
   */
  constructor(room, { seed, elapsed_ms }, host) {
    this.room = room;
    this.host = host;
    this.sitting = new Sitting(newGame(dealt(seed), seed, 2), host.seat);
    for (const { at_ms, pair, seat } of room.moves) this.sitting.apply({ atMs: at_ms, pair, seat });
    this.sitting.selected[host.seat] = room.players[host.seat].selected;
    this.clock = new Clock(elapsed_ms);
    this.names = room.players.map(({ name }, seat) =>
      seat === host.seat ? gettext("You") : name || gettext("Your friend"),
    );
    this.screen = new GameScreen({
      sitting: this.sitting,
      clock: this.clock,
      names: this.names,
      note: gettext("This game never pauses."),
      onTap: (cell) => this.#tap(cell),
      shortcuts: { H: () => this.#hint(), P: () => this.#offerToLeave() },
      onTimeUp: () => this.#askForEnding(),
    });
  }

  /** The board without the pending pairs. */
  get #board() {
    const { board, reshuffles } = this.sitting.game;
    return [...this.#pending.values()]
      .filter((move) => move.isJoined && move.reshuffles === reshuffles)
      .reduce((left, { pair }) => (pair ? without(left, pair) : left), board);
  }

  get #canHint() {
    return !this.sitting.hint && ![...this.#pending.values()].some(({ pair }) => !pair);
  }

  /** @param {Room} room */
  update(room) {
    const { sitting, screen } = this;
    const wasOver = Boolean(this.room.game?.ending);
    const { presence } = room.players[1 - sitting.seat];
    if (presence !== this.#presence && !room.game?.ending) this.#showPresence(presence);
    this.room = room;
    // An answer is always a little old, so the latest time seen so far is the most accurate.
    this.clock.set(Math.max(this.clock.now, room.game?.elapsed_ms ?? 0));
    for (const { id, at_ms, pair, seat } of room.moves.slice(sitting.moves.length)) {
      const outcome = sitting.apply({ atMs: at_ms, pair, seat });
      if (!this.#pending.delete(id)) screen.trace(outcome);
      screen.announce(outcome);
    }
    sitting.selected[1 - sitting.seat] = room.players[1 - sitting.seat].selected;
    this.#show();
    if (this.#isEndShown || wasOver) this.#showEnd();
    else if (room.game?.ending) setTimeout(() => this.#showEnd(), END_SCREEN_DELAY_MS);
  }

  /** @param {Presence} presence The opponent's. */
  #showPresence(presence) {
    const { screen, sitting, names, host } = this;
    const name = names[1 - sitting.seat];
    this.#presence = presence;
    screen.options.note = {
      here: gettext("This game never pauses."),
      away: gettext("%(name)s is away. The game goes on.", { name }),
      left: gettext("%(name)s has left the game.", { name }),
    }[presence];
    screen.say(screen.options.note, true);
    if (presence !== "left") return;
    const text = gettext("You can finish the board alone, or end the game.");
    screen.askToEnd({ title: screen.options.note, text, onEnd: host.onLeave });
  }

  /** @param {Cell} cell */
  #tap(cell) {
    const { sitting } = this;
    if (this.room.game?.ending) return;
    const pair = sitting.tap(cell, this.#board);
    if (pair) return this.#sendMove(pair);
    this.#show();
    this.#sendSelection();
  }

  #sendSelection() {
    const own = () => this.sitting.selected[this.sitting.seat];
    const cell = own();
    this.host.client.send("selection", () => (own() === cell ? { cell } : null));
  }

  #hint() {
    if (this.#canHint && this.clock.now >= 0 && this.screen.checkHintCost()) this.#sendMove(null);
  }

  /** @param {Pair | null} pair */
  async #sendMove(pair) {
    const { sitting, screen } = this;
    const line = pair && bestLine(this.#board, pair);
    const [id, { reshuffles }] = [uuid(), sitting.game];
    this.#pending.set(id, { pair, isJoined: Boolean(line), reshuffles });
    screen.trace({ pair, line, seat: sitting.seat });
    this.#show();
    // If this pair needed an earlier one that the server dropped, it would now be charged as a miss.
    const isStillOpen = () => !pair || !line || joins(sitting.game.board, pair);
    const move = { id, round: this.room.round, reshuffles, pair };
    await this.host.client.send("moves", () => (isStillOpen() ? move : null));
    if (!this.#pending.delete(id)) return;
    if (line) screen.say(gettext("Just too late. That costs nothing."));
    this.#show();
    this.#sendSelection();
  }

  /** Only the server can say whose energy ran out first. */
  #askForEnding() {
    if (this.room.game?.ending || this.clock.now < this.#askedAtMs + ASK_AGAIN_MS) return;
    this.#askedAtMs = this.clock.now;
    this.host.client.refresh();
  }

  #offerToLeave() {
    const text = gettext("The clock is running. If you leave, your friend is told.");
    this.screen.askToEnd({ title: gettext("End this game?"), text, onEnd: this.host.onLeave });
  }

  #show() {
    this.screen.show(this.#board);
    this.screen.showControls(
      hintButton(() => this.#hint(), !this.#canHint),
      button(gettext("End"), () => this.#offerToLeave(), { key: "end" }),
    );
  }

  #showEnd() {
    const { sitting, names, screen, room, host } = this;
    if (screen.signal.aborted) return;
    this.#isEndShown = true;
    const [own, other] = [sitting.seat, 1 - sitting.seat].map((seat) => room.players[seat].wants_rematch);
    const name = names[1 - sitting.seat];
    const rematch = () => host.client.send("rematch", () => ({ round: room.round }));
    const { presence } = room.players[1 - sitting.seat];
    const offer = own
      ? gettext("Waiting for %(name)s…", { name })
      : other && gettext("%(name)s wants a rematch.", { name });
    const news = {
      here: offer,
      away: gettext("%(name)s is away. A rematch starts only if they come back.", { name }),
      left: gettext("%(name)s has left the game.", { name }),
    }[presence];
    screen.showDialog(
      endScreen(
        { sitting, names, atMs: sitting.ending.atMs, onclose: host.onLeave },
        h("div", { role: "status" }, news && h("p.notice", null, news)),
        h(
          "div.actions",
          null,
          button(gettext("Rematch"), rematch, {
            class: "primary",
            disabled: own || presence === "left",
            autofocus: true,
          }),
          button(gettext("Menu"), host.onLeave),
        ),
      ),
    );
  }
}
