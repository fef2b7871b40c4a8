/** The table: stages, the hand, and the cards left. It shows counts, and never odds. */

import { h } from "../ui/js/dom.js";
import { signed } from "../ui/js/format.js";
import { gettext, ngettext } from "../ui/js/i18n.js";
import { icon } from "../ui/js/icons.js";
import { HANDS_PER_STAGE, isSoft, LIMIT, RANKS, sumOf, TARGETS } from "./engine.js";

/** @import { PlayedHand, Table } from "./engine.js" */

/** @type {(rank: string, key: string | number) => import("../ui/js/dom.js").VNode} */
const card = (rank, key) => h("span.playing-card", { key, class: rank === "A" && "ace" }, rank);

/** @param {Table} table */
export const cardsLeft = ({ remaining }) => RANKS.reduce((sum, rank) => sum + remaining[rank], 0);

/** @param {Table} table */
export function stages({ stage, stage_score, hands_left, total, busts, ending }) {
  const target = TARGETS[stage - 1];
  const steps = TARGETS.map((each, i) => {
    const isDone = i + 1 < stage || ending === "cleared";
    const props = { class: isDone && "done", "aria-current": !isDone && i + 1 === stage ? "step" : null };
    return h("li", props, isDone && icon("check"), each);
  });
  const pips = Array.from({ length: HANDS_PER_STAGE }, (_, i) => h("i", { class: i < hands_left && "left" }));
  const hands = ngettext("%(count)s hand left", "%(count)s hands left", hands_left);
  return h(
    "div.stages",
    null,
    h("ol.plain-list", { "aria-label": gettext("The stages' targets") }, steps),
    h(
      "div.spread",
      null,
      h("b", null, gettext("Stage %(stage)s", { stage })),
      h("span.stage-score.number", null, h("b", null, stage_score), ` / ${target}`),
    ),
    h("div.stage-bar", null, h("div", { style: { scale: `${Math.min(1, stage_score / target)} 1` } })),
    h(
      "div.spread.muted",
      null,
      h("span.pips", null, pips, hands),
      h("span", null, gettext("Total %(total)s · Busts %(busts)s", { total, busts })),
    ),
  );
}

/**
 * The hand being played or, between two, the one that has just ended.
 * @param {Table} table
 */
export function handPanel({ hand, played, stage, ending }) {
  const last = hand.length ? undefined : played.at(-1);
  const cards = last?.cards ?? hand;
  const handNumber = played.length - Number(Boolean(last));
  const isStageCleared = last && (last.stage < stage || ending === "cleared");
  return h(
    "div.felt",
    { class: last && ["ended", toneOf(last)].join(" "), role: "status" },
    h(
      "div.hand",
      { style: { "--count": Math.max(cards.length, 1) } },
      cards.length ? cards.map((rank, i) => card(rank, `${handNumber} ${i}`)) : h("span.playing-card.back"),
    ),
    h(
      "p.verdict",
      null,
      cards.length ? h("b.sum.number", null, sumOf(cards)) : gettext("Draw your first card."),
      isSoft(hand) && h("span.muted", null, gettext("The ace counts 11")),
      last && h("span.stamp", { key: handNumber }, outcomeOf(last)),
      isStageCleared &&
        h("span.stamp.cleared", null, gettext("Stage %(stage)s cleared", { stage: last.stage })),
    ),
  );
}

/** @param {Table} table */
export function remainingTable(table) {
  const counts = RANKS.map((rank) => table.remaining[rank]);
  return h(
    "table.remaining",
    null,
    h("caption", null, ngettext("%(count)s card left", "%(count)s cards left", cardsLeft(table))),
    h(
      "tbody",
      null,
      h(
        "tr",
        null,
        RANKS.map((rank, i) => h("th", { scope: "col", key: rank, class: !counts[i] && "none" }, rank)),
      ),
      h(
        "tr",
        null,
        counts.map((count, i) => h("td", { key: `${i} ${count}`, class: !count && "none" }, count)),
      ),
    ),
  );
}

/** @param {Table} table */
export function history({ played }) {
  const rows = played.map((hand, i) =>
    h(
      "li.spread",
      { key: i },
      h("span.muted", null, gettext("Stage %(stage)s", { stage: hand.stage })),
      h("span.small-cards", null, hand.cards.map(card)),
      h("b.number", { class: hand.points ? "gain" : "loss" }, outcomeOf(hand)),
    ),
  );
  return (
    rows.length > 0 &&
    h(
      "section.card",
      null,
      h("h2", null, gettext("Hands played")),
      h("ol.history.plain-list", null, rows.reverse()),
    )
  );
}

/** @param {PlayedHand} hand */
function toneOf({ points }) {
  if (points === 0) return "bust";
  return points > LIMIT ? "exact" : "stood";
}

/** @param {PlayedHand} hand */
function outcomeOf({ points }) {
  if (points === 0) return gettext("Bust");
  return points > LIMIT ? gettext("Twenty-one! %(points)s", { points: signed(points) }) : signed(points);
}
