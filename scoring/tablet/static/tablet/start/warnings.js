/** Who of the chosen players is playing at another table, or is missing from a season's roster. */

import { asProblem, get } from "../../ui/js/api.js";
import { h } from "../../ui/js/dom.js";
import { redraw } from "../app.js";

export class SeatWarnings {
  /** @type {{code: string, detail: string}[]} */
  #warnings = [];
  #checks = 0;

  /** @param {string} tableId */
  constructor(tableId) {
    this.tableId = tableId;
  }

  /**
   * A match can start without the answer, so a failure to fetch it is not shown.
   * @param {({id: string} | null)[]} players
   */
  async check(players) {
    const mine = ++this.#checks;
    const query = players.map((player) => (player ? `&player=${player.id}` : "")).join("");
    const answer = query && (await get(`matches/warnings/?table=${this.tableId}${query}`).catch(asProblem));
    if (mine === this.#checks) this.#warnings = answer.results ?? [];
    redraw();
  }

  /** @param {string} [only] One code, in place of all. */
  view(only) {
    const shown = this.#warnings.filter(({ code }) => !only || code === only);
    const lines = shown.map(({ detail }) => h("div", null, detail));
    return lines.length > 0 && h("div.notice.warning", { role: "status" }, lines);
  }
}
