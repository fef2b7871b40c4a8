/**
 * Start: two to six players, the match's length and its caps.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Caps, Match, Named, Person, Table} from "../types.js"
 *
 * @typedef {Named & {league_name: string, ranks_by: string, rank_points: number[] | null, other_rank_points: number[][]}} Season
 *
 * @typedef {object} Options Whatever the players have not chosen is the table's.
 * @property {number | null} rounds
 * @property {number | null} minutes
 * @property {Partial<Caps>} caps
 * @property {string | null} [season]
 */

import { asProblem, get, post } from "../../ui/js/api.js";
import { button, dialog } from "../../ui/js/controls.js";
import { h, pageData } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { icon } from "../../ui/js/icons.js";
import { uuid } from "../../ui/js/uuid.js";
import { closeOverlay, openOverlay, redraw } from "../app.js";
import { isPlain } from "../engine/match.js";
import { SEATS } from "../engine/seats.js";
import { choice, choices, errorNotice, windTile } from "../parts.js";
import { nowMs } from "../sync/clock.js";
import { setAsideButton } from "../sync/status.js";
import { earlierMatchesButton } from "../table/earlier.js";
import { mayStart, viewer } from "../viewer.js";
import { dotted, lengthName, limitWords, seatName } from "../words.js";
import { askCaps } from "./caps.js";
import { keepChoices, keptChoices } from "./choices.js";
import { Roster } from "./roster.js";
import { SeatWarnings } from "./warnings.js";

const TABLE_SIZES = [2, 3, 4, 5, 6];
const CLOCK_MINUTES = [45, 60, 90, 120];
/** For how long a rematch is offered, and chosen players stay in their seats. */
const ONE_EVENING_MS = 6 * 3_600_000;

export class Start {
  error = "";
  /** @type {(Person | null)[]} East first. Null is a free place. */
  #seated = [null, null, null, null];
  /** @type {Options} */
  #options = { rounds: null, minutes: null, caps: {} };
  #seatedAtMs = nowMs();
  #warnings;
  /** @type {Season[]} The open seasons that would admit these players. */
  #seasons = [];
  /** @type {Match | null} */
  #previous = null;
  /** @type {Roster | null} */
  #roster = null;
  /** A request that is sent again keeps its id, so a lost answer cannot start two matches. */
  #attempt = { id: "", body: "" };
  #onStarted;

  /**
   * @param {Table} table
   * @param {(match: Match) => void} onStarted
   */
  constructor(table, onStarted) {
    this.table = table;
    this.#onStarted = onStarted;
    this.#warnings = new SeatWarnings(table.id);
    const kept = keptChoices(table.id);
    if (kept && nowMs() - kept.atMs < ONE_EVENING_MS)
      [this.#seated, this.#options] = [kept.seated, kept.options];
  }

  /**
   * The same players in the same chairs. The server carries over the caps and the length that they chose.
   * @param {Match} match
   */
  async rematch({ id, chairs, players, season, minutes }) {
    const terms = {
      rematch_of: id,
      players: chairs.map((position) => players[position].id),
      season: season?.id ?? null,
      ...(minutes && { minutes }),
    };
    const warnings = new SeatWarnings(this.table.id);
    await warnings.check(players);
    const warning = warnings.view("playing_elsewhere");
    if (!warning) return this.#send(terms);
    const anyway = button(gettext("Start anyway"), () => [closeOverlay(), this.#send(terms)], {
      class: "primary",
    });
    const actions = h("div.actions", null, anyway, button(gettext("Cancel"), closeOverlay));
    openOverlay(() =>
      dialog({ title: pgettext("match", "Rematch"), onclose: closeOverlay }, warning, actions),
    );
  }

  view() {
    const head = (/** @type {Child} */ sizes, /** @type {Child} */ offer) =>
      h(
        "div.page-head",
        null,
        h("h1", null, this.table.name),
        sizes,
        h("div.row", null, setAsideButton(), earlierMatchesButton(this.table.id), offer),
      );
    if (!viewer.playerId && !mayStart(this.table.id, [])) {
      const words = gettext("This table is free. Its tablet, its players or floor staff can start a match.");
      return [head(null, null), h("p.empty", null, words)];
    }
    keepChoices(this.table.id, { atMs: this.#seatedAtMs, seated: this.#seated, options: this.#options });
    if (!this.#roster) this.#loadSuggestions();
    this.#roster ??= new Roster();
    const chosen = this.#chosen;
    // Places may stay free at the end. A gap would give the players after it other winds than those shown.
    const isReady = chosen.length >= TABLE_SIZES[0] && !this.#seated.slice(0, chosen.length).includes(null);
    const isShort = isReady && chosen.length < this.#seated.length;
    const isTheirs = mayStart(this.table.id, this.#seated);
    const shuffle = () => this.#setSeated(shuffled(chosen));
    return h(
      "div.start",
      null,
      head(this.#sizes(), this.#rematchOffer()),
      h(
        "section.start-seats",
        { "aria-label": gettext("Seats"), class: this.#seated.length > SEATS.length && "crowded" },
        this.#seated.map((_, index) => this.#chair(index)),
      ),
      this.#roster.view(this.#seated, (person) => this.#seat(person)),
      h(
        "div.start-terms.stack",
        null,
        // Not above the names, which would move under the next tap when a warning arrives.
        this.#warnings.view(),
        this.#terms(),
        errorNotice(this.error),
        !isTheirs &&
          h("p.help", null, gettext("From this device you can start only a match that you play in.")),
        h(
          "div.start-go",
          null,
          button([icon("shuffle"), gettext("Draw seats")], shuffle, { class: "large", disabled: !isReady }),
          button(
            isShort
              ? gettext("Start with %(count)s players", { count: chosen.length })
              : gettext("Start the match"),
            () => this.#start(),
            {
              class: "primary large",
              disabled: !isReady || !isTheirs,
            },
          ),
        ),
      ),
    );
  }

  get #chosen() {
    return this.#seated.filter((person) => person !== null);
  }

  get #maySetCaps() {
    return this.table.players_set_caps || viewer.isStaff;
  }

  get #caps() {
    return this.#maySetCaps ? this.#options.caps : {};
  }

  #sizes() {
    const resize = (/** @type {number} */ length) => {
      const chosen = this.#chosen;
      this.#setSeated(Array.from({ length }, (_, index) => chosen[index] ?? null));
    };
    return h(
      "div.table-sizes.row",
      { role: "group", "aria-label": gettext("Players") },
      h("span.field-label", null, gettext("Players")),
      TABLE_SIZES.map((size) => choice(size, size === this.#seated.length, () => resize(size))),
    );
  }

  /** @param {number} index */
  #chair(index) {
    const person = this.#seated[index];
    const wind = SEATS.at(index);
    const [seat, mark] = wind ? [seatName(wind), windTile(wind)] : [gettext("Waiting"), icon("clock")];
    if (!person) {
      const isNext = this.#seated.indexOf(null) === index;
      const text = isNext ? gettext("%(seat)s: tap a name", { seat }) : seat;
      return h("div.chair", { class: isNext && "next" }, mark, h("span.muted", null, text));
    }
    const leave = () => this.#setSeated(this.#seated.map((other) => (other === person ? null : other)));
    const label = gettext("%(seat)s: %(name)s. Tap to free the seat.", {
      seat,
      name: person.label,
    });
    const content = [mark, h("b.truncate", null, person.label), icon("close")];
    return h("button.chair.taken", { type: "button", "aria-label": label, onclick: leave }, content);
  }

  #terms() {
    const options = this.#options;
    const caps = { ...this.table.settings, ...this.#caps };
    const rounds = options.rounds ?? this.table.settings.rounds;
    const length = (/** @type {number} */ each) =>
      choice(lengthName(each), each === rounds, () => Object.assign(options, { rounds: each }));
    const stack = gettext("stack %(stack)s", { stack: number(caps.starting_stack) });
    const { ruleCard } = pageData("links");
    return [
      h(
        "fieldset.choices",
        null,
        h("legend.field-label", null, gettext("Length")),
        h("div.row", null, [1, 2, 3, 4].map(length)),
      ),
      choices(gettext("Clock, in minutes"), options, "minutes", [
        [null, gettext("No clock")],
        ...CLOCK_MINUTES.map((minutes) => /** @type {[number, number]} */ ([minutes, minutes])),
      ]),
      h(
        "div.term",
        null,
        h("a", { href: ruleCard }, dotted(this.table.ruleset.name, stack, limitWords(caps))),
        this.#maySetCaps &&
          button(isPlain(caps) ? gettext("Change the stack") : gettext("Change caps"), () =>
            askCaps(this.table.settings, this.#caps, (chosen) => Object.assign(options, { caps: chosen })),
          ),
      ),
      this.#seasons.length > 0 && this.#seasonLine(),
    ];
  }

  #seasonLine() {
    const chosen = this.#season();
    const option = (/** @type {string | null} */ season, /** @type {string} */ label) =>
      choice(label, chosen === season, () => Object.assign(this.#options, { season }));
    return h(
      "fieldset.choices",
      { key: "season" },
      h("legend.field-label", null, gettext("Counts for")),
      h(
        "div.row",
        null,
        this.#seasons.map(({ id, name, league_name }) => option(id, dotted(league_name, name))),
        option(null, gettext("A friendly")),
      ),
      lacksRankPoints(
        this.#seasons.find(({ id }) => id === chosen),
        this.#seated.length,
      ) &&
        h(
          "p.help",
          null,
          gettext("This season gives no rank points to a table of %(count)s.", {
            count: this.#seated.length,
          }),
        ),
    );
  }

  /** As on the server: the one open season that admits the match, unless the players say otherwise. */
  #season() {
    const { season } = this.#options;
    if (season === null || this.#seasons.some(({ id }) => id === season)) return season;
    return this.#seasons.length === 1 ? this.#seasons[0].id : null;
  }

  #rematchOffer() {
    const match = this.#previous;
    if (!match?.ended_at || nowMs() - Date.parse(match.ended_at) > ONE_EVENING_MS) return null;
    if (!mayStart(this.table.id, match.players)) return null;
    const names = h("span.muted.truncate", null, match.players.map(({ label }) => label).join(", "));
    return button([pgettext("match", "Rematch"), names], () => this.rematch(match), { class: "rematch" });
  }

  /** @param {Person} person */
  #seat(person) {
    const free = this.#seated.indexOf(null);
    this.#setSeated(this.#seated.map((other, index) => (index === free ? person : other)));
  }

  /** @param {(Person | null)[]} seated */
  async #setSeated(seated) {
    [this.#seated, this.#seatedAtMs] = [seated, nowMs()];
    this.#warnings.check(seated);
    const players = seated.flatMap((person) => person?.id ?? []).join(",");
    const answer = await get(
      `seasons/admitting/?table=${this.table.id}${players && `&players=${players}`}`,
    ).catch(asProblem);
    if (this.#seated === seated) this.#seasons = answer.results ?? [];
    redraw();
  }

  /** Start works without these, so a failure to fetch them is not shown. */
  async #loadSuggestions() {
    this.#setSeated(this.#seated);
    const { current_match, last_match } = this.table;
    // One still listed as in play has just moved to another table, and is no longer this tablet's to read.
    const match = last_match && !current_match && (await get(`matches/${last_match}/`).catch(asProblem));
    if (match?.players) this.#previous = match;
    redraw();
  }

  #start() {
    const { rounds, minutes } = this.#options;
    return this.#send({
      players: this.#chosen.map(({ id }) => id),
      rules: { ...(rounds && { rounds }), ...this.#caps },
      ...(minutes && { minutes }),
      ...(this.#seasons.length > 0 && { season: this.#season() }),
    });
  }

  /** @param {object} terms */
  async #send(terms) {
    const body = JSON.stringify(terms);
    if (body !== this.#attempt.body) this.#attempt = { id: uuid(), body };
    try {
      this.#onStarted(await post("matches/", { ...terms, id: this.#attempt.id, table: this.table.id }));
    } catch (error) {
      this.error = asProblem(error).message;
    }
    redraw();
  }
}

/**
 * @param {Season | undefined} season
 * @param {number} size
 */
function lacksRankPoints(season, size) {
  if (!season || season.ranks_by === "net") return false;
  return ![season.rank_points, ...season.other_rank_points].some((points) => points?.length === size);
}

/**
 * @template T
 * @param {T[]} values
 */
function shuffled(values) {
  const left = [...values];
  return values.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
