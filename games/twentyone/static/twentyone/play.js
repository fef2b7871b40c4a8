/** The Twenty-one page, for either deck. */

import { shortcutOf, standingText } from "../daily/page.js";
import { asProblem } from "../ui/js/api.js";
import { button } from "../ui/js/controls.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { OpenDeck, RankedDeck } from "./decks.js";
import { comparison, summary } from "./end-view.js";
import { cardsLeft, felt, history, remainingTable, stages } from "./table-view.js";

/** @import { Action } from "./engine.js" */

/** Time to see the last card, before the end screen. */
const LAST_LOOK_MS = 1000;

const page = pageData("page-data");
const isRanked = page.deck === "ranked";
const deck = isRanked ? new RankedDeck(page.date, page.game) : new OpenDeck(page.date);
const state = {
  isEndShown: Boolean(deck.table.ending),
  isWaiting: false,
  trouble: "",
  standing: "",
  pasted: "",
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
        comparison(result, state.pasted, (pasted) => show({ pasted })),
      ],
    h(
      "section.card.table",
      { "aria-busy": state.isWaiting },
      stages(table),
      felt(table),
      !state.isEndShown && choices(),
      state.trouble && h("p.notice.warning", { role: "alert" }, state.trouble),
      remainingTable(table),
    ),
  );
  // The list grows long and is out of the player's eye, so it waits until the card is on the screen.
  requestAnimationFrame(() => setTimeout(() => render(byId("history"), history(deck.table))));
}

function choices() {
  const { table } = deck;
  const isSpent = !cardsLeft(table) && !table.hand.length;
  return h(
    "div.choices",
    null,
    button(isSpent ? gettext("Finish") : gettext("Draw a card"), () => act("draw"), {
      class: "primary large",
      "aria-disabled": Boolean(table.ending),
    }),
    // Not `disabled`, which would drop the keyboard's focus after every hand.
    button(gettext("Stand"), () => act("stand"), { class: "large", "aria-disabled": !table.hand.length }),
  );
}

/** @param {Action} action */
async function act(action) {
  if (state.isWaiting || deck.table.ending || (action === "stand" && !deck.table.hand.length)) return;
  // The open deck answers before anything could be drawn.
  if (isRanked) show({ isWaiting: true, trouble: "" });
  try {
    await deck.act(action, () => show({ trouble: gettext("No answer from the server. Trying again…") }));
    show({ isWaiting: false, trouble: "" });
  } catch (error) {
    show({ isWaiting: false, trouble: asProblem(error).message });
  }
  if (deck.table.ending) setTimeout(showEnd, LAST_LOOK_MS);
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
show();
showStanding();
