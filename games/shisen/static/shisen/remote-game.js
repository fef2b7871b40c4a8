/**
 * One round against a person. The server decides every pair; a pair of one's own leaves the board at once,
 * as a *claim*, and the server's moves are replayed as they come.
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
import { hintButton, LAST_LOOK_MS, Stage } from "./stage.js";

/** @import { Cell, Pair } from "./engine/lines.js" */
/** @import { Room, RoomLink } from "./room-link.js" */

/** @typedef {{pair: Pair | null, isJoined: boolean, reshuffles: number}} Claim */

const ASK_AGAIN_MS = 500;

export class RemoteGame {
  /** @type {Map<string, Claim>} By the id of the move. */
  #claims = new Map();
  #askedAtMs = 0;
  #isEndShown = false;

  /**
   * @param {Room} room
   * @param {NonNullable<Room["game"]>} game
   * @param {{link: RoomLink, seat: number, onLeave: () => void}} host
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
    this.stage = new Stage({
      sitting: this.sitting,
      clock: this.clock,
      names: this.names,
      note: gettext("This game never pauses."),
      onTap: (cell) => this.#tap(cell),
      shortcuts: { H: () => this.#hint(), P: () => this.#offerToLeave() },
      onTimeUp: () => this.#askForEnding(),
    });
  }

  /** The board without the pairs claimed. */
  get #board() {
    const { board, reshuffles } = this.sitting.game;
    return [...this.#claims.values()]
      .filter((claim) => claim.isJoined && claim.reshuffles === reshuffles)
      .reduce((left, { pair }) => (pair ? without(left, pair) : left), board);
  }

  get #canHint() {
    return !this.sitting.hint && ![...this.#claims.values()].some(({ pair }) => !pair);
  }

  /** @param {Room} room */
  update(room) {
    const { sitting, stage } = this;
    const wasOver = Boolean(this.room.game?.ending);
    this.room = room;
    // An answer is always a little old, so the latest time yet seen is the truest.
    this.clock.set(Math.max(this.clock.now, room.game?.elapsed_ms ?? 0));
    for (const { id, at_ms, pair, seat } of room.moves.slice(sitting.moves.length)) {
      const outcome = sitting.apply({ atMs: at_ms, pair, seat });
      if (!this.#claims.delete(id)) stage.trace(outcome);
      stage.announce(outcome);
    }
    sitting.selected[1 - sitting.seat] = room.players[1 - sitting.seat].selected;
    this.#show();
    if (this.#isEndShown || wasOver) this.#showEnd();
    else if (room.game?.ending) setTimeout(() => this.#showEnd(), LAST_LOOK_MS);
  }

  /** @param {Cell} cell */
  #tap(cell) {
    const { sitting } = this;
    if (this.room.game?.ending) return;
    const pair = sitting.tap(cell, this.#board);
    if (pair) return this.#claim(pair);
    this.#show();
    this.#sendSelection();
  }

  #sendSelection() {
    const own = () => this.sitting.selected[this.sitting.seat];
    const cell = own();
    this.host.link.send("selection", () => (own() === cell ? { cell } : null));
  }

  #hint() {
    if (this.#canHint && this.clock.now >= 0) this.#claim(null);
  }

  /** @param {Pair | null} pair */
  async #claim(pair) {
    const { sitting, stage } = this;
    const line = pair && bestLine(this.#board, pair);
    const [id, { reshuffles }] = [uuid(), sitting.game];
    this.#claims.set(id, { pair, isJoined: Boolean(line), reshuffles });
    stage.trace({ pair, line, seat: sitting.seat });
    this.#show();
    // A pair that rested on a claim since lost would be charged as a miss.
    const isStillSound = () => !pair || !line || joins(sitting.game.board, pair);
    const move = { id, round: this.room.round, reshuffles, pair };
    await this.host.link.send("moves", () => (isStillSound() ? move : null));
    if (!this.#claims.delete(id)) return;
    if (line) stage.say(gettext("Just too late. That costs nothing."));
    this.#show();
    this.#sendSelection();
  }

  /** The server has the last word on whose energy ran out. */
  #askForEnding() {
    if (this.room.game?.ending || this.clock.now < this.#askedAtMs + ASK_AGAIN_MS) return;
    this.#askedAtMs = this.clock.now;
    this.host.link.refresh();
  }

  #offerToLeave() {
    const text = gettext("The clock is running. If you leave, you lose when your energy runs out.");
    this.stage.askToEnd({ title: gettext("End this game?"), text, onEnd: this.host.onLeave });
  }

  #show() {
    this.stage.show(this.#board);
    this.stage.showControls(
      hintButton(() => this.#hint(), !this.#canHint),
      button(gettext("End"), () => this.#offerToLeave(), { key: "end" }),
    );
  }

  #showEnd() {
    const { sitting, names, stage, room, host } = this;
    if (stage.signal.aborted) return;
    this.#isEndShown = true;
    const [own, other] = [sitting.seat, 1 - sitting.seat].map((seat) => room.players[seat].wants_rematch);
    const name = names[1 - sitting.seat];
    const rematch = () => host.link.send("rematch", () => ({ round: room.round }));
    const news = [
      own && gettext("Waiting for %(name)s…", { name }),
      other && gettext("%(name)s wants a rematch.", { name }),
    ];
    stage.showDialog(
      endScreen(
        { sitting, names, atMs: sitting.ending.atMs, onclose: host.onLeave },
        h("div", { role: "status" }, (own || other) && h("p.notice", null, news)),
        h(
          "div.actions",
          null,
          button(gettext("Rematch"), rematch, { class: "primary", disabled: own, autofocus: true }),
          button(gettext("Menu"), host.onLeave),
        ),
      ),
    );
  }
}
