/** A finished game: its figures, the text to share, and the box for a friend's. */

import { figures } from "../daily/page.js";
import { h } from "../ui/js/dom.js";
import { gettext, language } from "../ui/js/i18n.js";
import { TARGETS } from "./engine.js";
import { compare, MAX_PASTE, resultsIn, shareText } from "./share.js";

/** @import { Children } from "../ui/js/dom.js" */
/** @import { Table } from "./engine.js" */
/** @import { Result } from "./share.js" */

const MAX_COMPARED = 10;

/**
 * @param {NonNullable<Table["ending"]>} ending
 * @param {Result} result
 * @param {Children} more
 */
export function summary(ending, result, ...more) {
  const titles = {
    cleared: gettext("All five stages cleared!"),
    out_of_hands: gettext("Out of hands"),
    out_of_cards: gettext("Out of cards"),
    day_closed: gettext("The day has closed"),
  };
  const text = shareText(result, language);
  return h(
    "section.card.summary",
    { class: ending === "cleared" && "won" },
    h("h2", { tabindex: -1 }, titles[ending]),
    figures([
      [gettext("Total"), result.total],
      [gettext("Stage"), `${result.stage} / ${TARGETS.length}`],
      [gettext("Busts"), result.busts],
    ]),
    h("p.share-text", null, text),
    h(
      "div.actions",
      null,
      h("button.button.primary", { type: "button", "data-copy": text }, gettext("Copy the result")),
      more,
    ),
    h("p.help", null, gettext("There is a new deck every day, from midnight.")),
  );
}

/** @type {(mine: Result, pasted: string, onPaste: (text: string) => void) => import("../ui/js/dom.js").VNode} */
export function comparison(mine, pasted, onPaste) {
  const found = resultsIn(pasted).slice(0, MAX_COMPARED);
  const unread = gettext("No result was found in this text. Paste the whole of what your friend copied.");
  return h(
    "section.card.comparison",
    null,
    h("h2", null, gettext("Compare with a friend")),
    h("label.field-label", { for: "pasted" }, gettext("Paste their result here")),
    h("textarea", {
      id: "pasted",
      rows: 3,
      maxlength: MAX_PASTE,
      value: pasted,
      oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => onPaste(target.value),
    }),
    h(
      "div.stack",
      { role: "status" },
      found.map((theirs, index) =>
        verdict(mine, theirs, found.length > 1 && gettext("Friend %(number)s", { number: index + 1 })),
      ),
      pasted.trim() && !found.length && h("p.notice.warning", null, unread),
    ),
  );
}

/**
 * @param {Result} mine
 * @param {Result} theirs
 * @param {string | false} label Tells several friends apart, in the order in which they were pasted.
 */
function verdict(mine, theirs, label) {
  const name = label || gettext("Your friend");
  const totals = { name, mine: mine.total, theirs: theirs.total };
  const busts = { name, mine: mine.busts, theirs: theirs.busts };
  const [tone, text] = {
    won: ["success", gettext("You win, %(mine)s to %(theirs)s.", totals)],
    lost: ["error", gettext("%(name)s wins, %(theirs)s to %(mine)s.", totals)],
    won_on_busts: [
      "success",
      gettext("Level totals. You win on fewer busts, %(mine)s to %(theirs)s.", busts),
    ],
    lost_on_busts: [
      "error",
      gettext("Level totals. %(name)s wins on fewer busts, %(theirs)s to %(mine)s.", busts),
    ],
    tie: ["", gettext("A tie: the same total and the same busts.")],
    other_day: [
      "warning",
      gettext("That is another day's deck (%(date)s), so it is not compared.", { date: theirs.date }),
    ],
    other_deck: [
      "warning",
      gettext("One result is from the open deck and one from the ranked deck, so they are not compared."),
    ],
    impossible: ["warning", gettext("No game can end with those figures, so they are not compared.")],
  }[compare(mine, theirs)];
  const theirFigures = shareText(theirs, language).split("\n")[1];
  return h("p.notice", { class: tone }, label && [h("b", null, label), ` · ${theirFigures}`, h("br")], text);
}
