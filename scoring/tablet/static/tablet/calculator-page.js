/** The entry panel with nothing stored. */

/** @import {Rules, Seat} from "./types.js" */
import { asProblem, get } from "../ui/js/api.js";
import { h, pageData } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { load, save } from "../ui/js/storage.js";
import { mount, redraw } from "./app.js";
import { bySeat, SEATS, seatsOf } from "./engine/seats.js";
import { newDraft, setSubject } from "./entry/draft.js";
import { entryPanel } from "./entry/panel.js";
import { errorNotice, select } from "./parts.js";
import { limitWords, roundName, seatName } from "./words.js";

/** @type {{name: string, source: {table: string} | {preset: string}}[]} */
const options = pageData("rules-options");
const keyOf = (/** @type {typeof options[0]} */ { source }) =>
  "table" in source ? source.table : source.preset;

const kept = load("calculator");
const wanted = new URLSearchParams(location.search).get("rules") ?? kept?.rules;
let chosen = options.find((option) => keyOf(option) === wanted) ?? options[0];
/** @type {import("./entry/draft.js").Draft} */
let draft = kept?.draft ?? { ...newDraft("S", "E"), by: "tsumo" };
/** @type {Rules | null} */
let rules = null;
let error = "";

/** @param {string} key */
async function choose(key) {
  const option = options.find((each) => keyOf(each) === key) ?? chosen;
  chosen = option;
  try {
    const answer = await get("table" in option.source ? `tables/${key}/rules/` : `rulesets/${key}/`);
    if (chosen === option) [rules, error] = [answer.rules ?? answer, ""];
  } catch (problem) {
    [rules, error] = [null, asProblem(problem).message];
  }
  redraw();
}

/** @param {Seat[]} [seats] Those in play from now on. */
function clear(seats = seatsOf(draft.hands)) {
  const winner = seats.includes(draft.seat) ? draft.seat : "S";
  const by = seats.find((seat) => seat === draft.by && seat !== winner) ?? "tsumo";
  draft = { ...newDraft(winner, draft.roundWind, draft.hands[draft.seat].mode, seats), by };
}

function view() {
  save("calculator", { rules: keyOf(chosen), draft });
  const seats = seatsOf(draft.hands);
  const winds = SEATS.map((wind) => [wind, roundName(wind)]);
  const sizes = ["2", "3", "4"].map((size) => [size, size]);
  return [
    h(
      "div.calculator-options",
      null,
      h("h1", null, gettext("Calculator")),
      select(
        gettext("Rules"),
        keyOf(chosen),
        options.map((option) => [keyOf(option), option.name]),
        choose,
      ),
      select(gettext("Round"), draft.roundWind, winds, (roundWind) => Object.assign(draft, { roundWind })),
      select(gettext("Players"), String(seats.length), sizes, (size) => clear(SEATS.slice(0, Number(size)))),
      select(
        gettext("Who won"),
        draft.seat,
        seats.map((seat) => [seat, seatName(seat)]),
        (seat) => setSubject(draft, /** @type {Seat} */ (seat)),
      ),
    ),
    errorNotice(error),
    rules &&
      h(
        "div.calculator-sheet",
        null,
        entryPanel({
          draft,
          rules,
          names: bySeat(seatName, seats),
          title: limitWords(rules),
          cancel: { label: gettext("Clear"), run: () => clear() },
        }),
      ),
  ];
}

mount(view);
choose(keyOf(chosen));
