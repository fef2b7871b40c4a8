/**
 * Typing a match's final totals.
 *
 * @import {Match} from "../types.js"
 */

import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { seatLabel } from "../words.js";
import { sumOf, totalFigures } from "./figures.js";
import { amountCell, padDialog } from "./pad.js";

/**
 * @param {import("./pad.js").Frame} frame
 * @param {Match} match
 * @param {(totals: number[]) => unknown} onsave
 */
export function totalsDialog(frame, { players, rules, deals, status }, onsave) {
  const { draft } = frame;
  const expected = players.length * rules.starting_stack;
  const figures = totalFigures(draft, expected);
  const rows = players.map(seatLabel).map((name, index) => {
    const figure = figures[index];
    const blank = draft.rows[index].sign < 0 ? "−?" : "?";
    return h(
      "div.typed-row.final",
      null,
      h("span.typed-name", null, h("b.truncate", null, name)),
      amountCell(draft, index, name, figure === null ? blank : number(figure)),
    );
  });
  const help = [
    gettext("They add up to %(sum)s, so the last one fills itself in.", { sum: number(expected) }),
    deals.length > 0 && ` ${gettext("They replace the totals of the deals so far.")}`,
  ];
  return padDialog(frame, {
    heading: gettext("Final totals"),
    rows,
    options: h("p.help", null, help),
    hasSignKey: true,
    figures,
    obstacle: obstacleTo(figures, expected),
    save: {
      label: status === "playing" ? gettext("Finish") : gettext("Save"),
      run: () => onsave(figures.map(Number)),
    },
  });
}

/**
 * @param {(number | null)[]} figures
 * @param {number} expected
 */
function obstacleTo(figures, expected) {
  if (figures.includes(null)) return gettext("Type each player's total.");
  const offBy = sumOf(figures) - expected;
  const values = { amount: number(Math.abs(offBy)) };
  if (offBy > 0) return gettext("The totals add up to %(amount)s too much.", values);
  return offBy < 0 && gettext("The totals add up to %(amount)s too little.", values);
}
