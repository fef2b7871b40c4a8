/** The Twenty-one page, for either deck. */

import { shortcutOf, standingText } from "../daily/page.js";
import { asProblem } from "../ui/js/api.js";
import { button, ignoreDoubleTaps } from "../ui/js/controls.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { load, save } from "../ui/js/storage.js";
import { OpenDeck, RankedDeck } from "./decks.js";
import { comparison, summary } from "./end-view.js";
import { cardsLeft, handPanel, history, remainingTable, stages } from "./table-view.js";

/** @import { Action } from "./engine.js" */

/** Time to see the last card, before the end screen. */
const END_SCREEN_DELAY_MS = 1000;
const PASTED_KEY = "twenty-one.pasted";

const page = pageData("page-data");
const isRanked = page.deck === "ranked";
const deck = isRanked ? new RankedDeck(page.date, page.game) : new OpenDeck(page.date, () => showMove(""));
const pasted = load(PASTED_KEY);
const state = {
  isEndShown: Boolean(deck.table.ending),
  isWaiting: false,
  warning: "",
  standing: "",
  pasted: pasted?.date === deck.date && pasted.deck === page.deck ? String(pasted.text) : "",
};

/** @param {Partial<typeof state>} changes */
function show(changes = {}) {
  Object.assign(state, changes);
  const { table, date } = deck;
  const result = { deck: page.deck, date, stage: table.stage, total: table.total, busts: table.busts };
  const ranking = isRanked && h("a.button", { href: `${page.ranking_url}?date=${date}` }, gettext("Ranking"));
  render(
    byId("game"),
    state.isEndShown &&
      table.ending && [
        summary(table.ending, result, ranking),
        state.standing && h("p.notice.success", { key: "standing", role: "status" }, state.standing),
        comparison(result, state.pasted, paste),
      ],
    h(
      "section.card.table",
      { "aria-busy": state.isWaiting },
      stages(table),
      handPanel(table),
      !state.isEndShown && choices(),
      state.warning && h("p.notice.warning", { role: "alert" }, state.warning),
      remainingTable(table),
    ),
  );
  // The list grows long and is below the table, so it is drawn after the new card has been painted.
  requestAnimationFrame(() => setTimeout(() => render(byId("history"), history(deck.table))));
}

/** @param {string} text */
function paste(text) {
  save(PASTED_KEY, { date: deck.date, deck: page.deck, text });
  show({ pasted: text });
}

function choices() {
  const { table } = deck;
  const isDeckUsedUp = !cardsLeft(table) && !table.hand.length;
  return h(
    "div.choices",
    null,
    button(isDeckUsedUp ? gettext("Finish") : gettext("Draw a card"), () => act("draw"), {
      class: "primary large",
      "data-once": true,
      "aria-disabled": Boolean(table.ending),
    }),
    // Not `disabled`, which would drop the keyboard's focus after every hand.
    button(gettext("Stand"), () => act("stand"), { class: "large", "aria-disabled": !table.hand.length }),
  );
}

/** @param {Action} action */
async function act(action) {
  if (state.isWaiting || deck.table.ending || (action === "stand" && !deck.table.hand.length)) return;
  // The open deck answers at once, so it needs no waiting state.
  if (isRanked) show({ isWaiting: true, warning: "" });
  try {
    await deck.act(action, () => show({ warning: gettext("No answer from the server. Trying again…") }));
    showMove("");
  } catch (error) {
    showMove(asProblem(error).message);
  }
}

/** @param {string} warning */
function showMove(warning) {
  show({ isWaiting: false, warning });
  if (deck.table.ending) setTimeout(showEnd, END_SCREEN_DELAY_MS);
}

function showEnd() {
  show({ isEndShown: true });
  byId("game").querySelector("h2")?.focus();
  showStanding();
}

async function showStanding() {
  if (isRanked && deck.table.ending) show({ standing: await standingText("twenty-one", deck.date) });
}

document.addEventListener("keydown", (event) => {
  const letter = shortcutOf(event);
  if (letter === "D" || letter === "S") act(letter === "D" ? "draw" : "stand");
});
ignoreDoubleTaps();
show();
showStanding();
