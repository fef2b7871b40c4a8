/**
 * The club's players to pick from: recent ones first, a search, and a guest added in place.
 *
 * @import {Person} from "../types.js"
 */

import { asProblem, getAll, post } from "../../ui/js/api.js";
import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext, ngettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { uuid } from "../../ui/js/uuid.js";
import { redraw } from "../app.js";
import { errorNotice } from "../parts.js";
import { canBeName, matches, namesIn, plain } from "./search.js";

const SHOWN = 24;
/** Room for a pasted list. The server limits each name. */
const MAX_QUERY_LENGTH = 400;
const MAX_NICKNAME_LENGTH = 30;

export class Roster {
  /** @type {Person[] | null} */
  #people = null;
  #query = "";
  /** @type {string | null} Asked for only when the guest's name is taken. */
  #nickname = null;
  #error = "";
  /** Kept until the guest is stored or renamed, so that a second tap adds no second guest. */
  #guestId = uuid();

  constructor() {
    this.#load();
  }

  /**
   * @param {(Pick<Person, "id"> | null)[]} seated Null is a free seat.
   * @param {(person: Person) => void} onpick
   */
  view(seated, onpick) {
    const [name = "", ...rest] = namesIn(this.#query);
    const isName = canBeName(name);
    const isFull = !seated.includes(null);
    const isFree = (/** @type {Person} */ person) => !seated.some((other) => other?.id === person.id);
    const found = (this.#people ?? []).filter((person) => matches(person.label, name));
    const exact = found.filter((person) => [person.name, person.label].map(plain).includes(plain(name)));
    const namesakes = (this.#people ?? []).filter((person) => plain(person.name) === plain(name));
    const pick = (/** @type {Person} */ person) => {
      this.#search(rest.join(", "));
      onpick(person);
    };
    const add = () => {
      if (namesakes.length && this.#nickname === null) this.#nickname = "";
      else this.#addGuest(name, pick);
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!name || isFull) return;
      if (exact.length === 1 && isFree(exact[0]) && this.#nickname === null) pick(exact[0]);
      else if (isName && (!found.length || this.#nickname)) add();
    };
    // Those seated keep their places in the list, so that quick taps land where they were aimed.
    const person = (/** @type {Person} */ each) =>
      h(
        "button.person",
        { key: each.id, type: "button", disabled: isFull || !isFree(each), onclick: () => pick(each) },
        each.label,
      );
    const more = found.length - SHOWN;
    return h(
      "form.roster.stack",
      { onsubmit, class: isFull && "done" },
      h(
        "div.roster-search",
        null,
        textBox(gettext("Search, or type a guest's name"), this.#query, (text) => this.#search(text), {
          type: "search",
          onpaste: (/** @type {ClipboardEvent} */ event) => this.#paste(event),
        }),
        isName &&
          this.#nickname === null &&
          button([icon("plus"), gettext("Add as a guest")], add, { disabled: isFull, "data-once": true }),
      ),
      rest.length > 0 && h("p.help", null, gettext("One name at a time: first %(name)s.", { name })),
      isName &&
        !isFull &&
        found.length > 0 &&
        !exact.length &&
        h("p.help", null, gettext("Tap a name below, or add “%(name)s” as a guest.", { name })),
      errorNotice(this.#error),
      this.#people === null && this.#error && button(gettext("Try again"), () => this.#load()),
      this.#nickname !== null && this.#nicknameStep(name, add),
      h("div.people", null, (this.#nickname === null ? found : namesakes).slice(0, SHOWN).map(person)),
      more > 0 &&
        h(
          "p.muted",
          null,
          ngettext("Search to find %(count)s more.", "Search to find %(count)s more.", more),
        ),
      this.#people &&
        !found.length &&
        !isFull &&
        this.#nickname === null &&
        h("p.empty", null, nobodyWords(name)),
    );
  }

  /**
   * @param {string} name
   * @param {() => void} add
   */
  #nicknameStep(name, add) {
    const rename = (/** @type {string} */ text) => {
      this.#nickname = text;
      this.#guestId = uuid();
    };
    return h(
      "div.notice.warning",
      null,
      h(
        "p",
        null,
        gettext("There is already a %(name)s. Pick them below, or give the newcomer a nickname.", { name }),
      ),
      h(
        "div.roster-search",
        null,
        textBox(gettext("Nickname"), this.#nickname ?? "", rename, {
          maxlength: MAX_NICKNAME_LENGTH,
          mounted: (/** @type {HTMLElement} */ box) => box.focus(),
        }),
        button(gettext("Add as a guest"), add, { disabled: !this.#nickname?.trim() }),
      ),
    );
  }

  /** @param {string} text */
  #search(text) {
    // A tablet waits here for hours, while staff and other tables add players.
    if (text && !this.#query) this.#load();
    this.#query = text;
    this.#nickname = null;
    this.#guestId = uuid();
  }

  /**
   * A one-line field would run a pasted column's names together.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\n\t]/.test(text)) return;
    event.preventDefault();
    this.#search(namesIn(text).join(", ").slice(0, MAX_QUERY_LENGTH));
    redraw();
  }

  async #load() {
    const before = this.#people;
    try {
      const people = await getAll("players/?page_size=500");
      // The answer may lack a guest who was added here meanwhile.
      if (this.#people === before || before === null) this.#people = people;
      this.#error = "";
    } catch (error) {
      this.#error = asProblem(error).message;
    }
    redraw();
  }

  /**
   * @param {string} name
   * @param {(person: Person) => void} pick
   */
  async #addGuest(name, pick) {
    try {
      const guest = await post("players/", {
        id: this.#guestId,
        name,
        nickname: this.#nickname?.trim() ?? "",
      });
      this.#error = "";
      const isListed = this.#people?.some(({ id }) => id === guest.id);
      if (!isListed) this.#people = [guest, ...(this.#people ?? [])];
      if (!isListed || guest.id === this.#guestId) pick(guest);
    } catch (error) {
      this.#error = asProblem(error).message;
    }
    redraw();
  }
}

/** @param {string} name */
function nobodyWords(name) {
  if (!name) return gettext("Type a player's name above to add them.");
  return canBeName(name)
    ? gettext("Nobody has that name. Add them as a guest.")
    : gettext("Nobody has that name. Type it whole to add a guest.");
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} onchange
 * @param {import("../../ui/js/dom.js").Props} props
 */
function textBox(label, value, onchange, props) {
  return h("input", {
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    maxlength: MAX_QUERY_LENGTH,
    value,
    oninput: (/** @type {any} */ event) => onchange(event.target.value),
    ...props,
  });
}
