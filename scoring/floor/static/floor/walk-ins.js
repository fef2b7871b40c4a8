/**
 * The people who are waiting for a table. Staff add them, and seat the ticked ones with one tap.
 *
 * @import {FloorTable, WalkIn} from "./types.js"
 */

import { errorNotice } from "../tablet/parts.js";
import { canBeName } from "../tablet/start/search.js";
import { asProblem, get, getAll, post, request } from "../ui/js/api.js";
import { button } from "../ui/js/controls.js";
import { h } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { icon } from "../ui/js/icons.js";
import { uuid } from "../ui/js/uuid.js";

const PATH = "floor/walk-ins/";
const USUAL_TABLE = 4;
const [FEWEST_PLAYERS, MOST_PLAYERS] = [2, 6];
const SUGGESTIONS = 5;
const MAX_NAME_LENGTH = 60;

export class WalkIns {
  /** @type {WalkIn[]} */
  #waiting = [];
  /** Null until staff change a tick: the first four are ticked. @type {Set<string> | null} */
  #ticked = null;
  #name = "";
  /** The players who were found for a typed name. @type {{name: string, players: WalkIn["player"][]}} */
  #found = { name: "", players: [] };
  /** The last write whose answer was lost. Sent again, it keeps its id and is stored once. */
  #unanswered = { key: "", id: "" };
  #isSending = false;
  #error = "";

  /** @param {{mayEdit: boolean, draw: () => void, look: () => void, ago: (iso: string) => string}} page */
  constructor(page) {
    this.page = page;
  }

  async load() {
    this.#waiting = await getAll(PATH);
  }

  /** @param {FloorTable[]} tables */
  view(tables) {
    const { mayEdit } = this.page;
    if (!mayEdit && !this.#waiting.length) return null;
    return h(
      "section.card.stack.walk-ins",
      null,
      h("h2", null, gettext("Waiting for a table")),
      this.#waiting.length > 0 &&
        h(
          "ol.plain-list",
          null,
          this.#waiting.map((each) => this.#row(each)),
        ),
      mayEdit && [
        this.#waiting.length > 0 && this.#seating(tables),
        errorNotice(this.#error),
        this.#adding(),
      ],
    );
  }

  get #chosen() {
    return this.#waiting.filter(({ id }, place) => this.#ticked?.has(id) ?? place < USUAL_TABLE);
  }

  /** @param {WalkIn} walkIn */
  #row(walkIn) {
    const { id, player, arrived_at } = walkIn;
    const name = h("span.truncate", null, player.label);
    const since = h("span.muted.number", null, this.page.ago(arrived_at));
    if (!this.page.mayEdit) return h("li", { key: id }, name, since);
    const onchange = () => {
      this.#ticked = new Set(this.#chosen.map((each) => each.id));
      if (!this.#ticked.delete(id)) this.#ticked.add(id);
      this.page.draw();
    };
    return h(
      "li",
      { key: id },
      h(
        "label",
        null,
        h("input", { type: "checkbox", checked: this.#chosen.includes(walkIn), onchange }),
        name,
      ),
      since,
      button(icon("close"), () => this.#send(() => request("DELETE", `${PATH}${id}/`)), {
        class: "quiet",
        "aria-label": gettext("Take %(name)s off the list", { name: player.label }),
      }),
    );
  }

  /** @param {FloorTable[]} tables */
  #seating(tables) {
    const players = this.#chosen.map(({ player }) => player.id);
    const free = tables.filter(({ state }) => state === "free");
    if (!free.length) return h("p.muted", null, gettext("No table is free yet."));
    if (players.length < FEWEST_PLAYERS || players.length > MOST_PLAYERS) {
      return h("p.muted", null, gettext("Tick two to six people to seat them."));
    }
    const seatAt = async (/** @type {string} */ table) => {
      if (await this.#post("matches/", { table, players })) this.#ticked = null;
    };
    return h(
      "div.row",
      null,
      free.map(({ id, name }) =>
        button(
          gettext("Seat %(count)s at %(table)s", { count: players.length, table: name }),
          () => seatAt(id),
          {
            key: id,
            class: "primary",
            "data-once": true,
          },
        ),
      ),
    );
  }

  #adding() {
    const name = this.#name.trim();
    const isName = canBeName(name);
    const players = this.#found.name === name ? this.#found.players : [];
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      await this.#search();
      // Enter acts only if the name is one player's, or like nobody's. Otherwise staff pick a button.
      const [first, second] = this.#found.players;
      const isExact = first?.label.toLowerCase() === name.toLowerCase() && !second;
      if (isName && this.#found.name === name && (!first || isExact)) {
        this.#add(first ? { player: first.id } : { name });
      }
    };
    const oninput = (/** @type {any} */ { target }) => {
      this.#name = target.value;
      this.page.draw();
      this.#search();
    };
    const label = gettext("Add someone by name");
    const field = { type: "search", maxlength: MAX_NAME_LENGTH, autocomplete: "off", enterkeyhint: "done" };
    return h(
      "form.row",
      { onsubmit },
      h("input", { ...field, value: this.#name, placeholder: label, "aria-label": label, oninput }),
      players.map(({ id, label }) => button(label, () => this.#add({ player: id }), { key: id })),
      isName && button(gettext("New guest: %(name)s", { name }), () => this.#add({ name }), { key: "new" }),
    );
  }

  async #search() {
    const name = this.#name.trim();
    try {
      const query = new URLSearchParams({ search: name, page_size: String(SUGGESTIONS) });
      const players = name ? (await get(`players/?${query}`)).results : [];
      if (name === this.#name.trim()) this.#found = { name, players };
    } catch (error) {
      this.#error = asProblem(error).message;
    }
    this.page.draw();
  }

  /** @param {{player: string} | {name: string}} who */
  async #add(who) {
    const typed = this.#name;
    if ((await this.#post(PATH, who)) && this.#name === typed) this.#name = "";
    this.page.draw();
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  async #post(path, body) {
    const key = JSON.stringify([path, body]);
    if (this.#unanswered.key !== key) this.#unanswered = { key, id: uuid() };
    const isStored = await this.#send(() => post(path, { id: this.#unanswered.id, ...body }));
    if (isStored) this.#unanswered = { key: "", id: "" };
    return isStored;
  }

  /** @param {() => Promise<unknown>} write */
  async #send(write) {
    if (this.#isSending) return false;
    this.#isSending = true;
    this.#error = "";
    try {
      await write();
      await this.load();
    } catch (error) {
      this.#error = asProblem(error).message;
    }
    this.#isSending = false;
    this.page.draw();
    this.page.look();
    return !this.#error;
  }
}
