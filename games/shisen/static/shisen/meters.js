/** The players' names, pairs and draining bars. */

import { h, render } from "../ui/js/dom.js";
import { number } from "../ui/js/format.js";
import { gettext } from "../ui/js/i18n.js";
import { COMBO_WINDOW_MS, energyAt, FULL, POINT } from "./engine/bar.js";
import { part, setText } from "./parts.js";

/** @import { Bar } from "./engine/bar.js" */

const LOW = FULL / 5;

export class Meter {
  #points = -1;

  /**
   * @param {HTMLElement} root
   * @param {string} name
   * @param {number} goal The pairs that win.
   */
  constructor(root, name, goal) {
    const label = gettext("Energy: %(name)s", { name });
    render(
      root,
      h("span.name.truncate", null, name),
      h("span.score.number", null, h("b.pairs"), h("span.muted", null, ` / ${goal}`)),
      h(
        "div.gauge",
        { role: "meter", "aria-label": label, "aria-valuemin": 0, "aria-valuemax": FULL / POINT },
        h("div.fill"),
      ),
      h("span.energy.number"),
      h("div.combo-time"),
    );
    this.pairs = part(root, ".pairs");
    this.gauge = part(root, ".gauge");
    this.fill = part(root, ".fill");
    this.energy = part(root, ".energy");
    this.comboTime = part(root, ".combo-time");
  }

  /** @type {(bar: Bar, atMs: number) => void} */
  show(bar, atMs) {
    const energy = energyAt(bar, atMs);
    const comboLeft = bar.lastPairMs === null ? 0 : 1 - (atMs - bar.lastPairMs) / COMBO_WINDOW_MS;
    this.fill.style.scale = `${energy / FULL} 1`;
    this.comboTime.style.scale = `${Math.max(0, comboLeft)} 1`;
    setText(this.pairs, String(bar.pairs));
    const points = Math.ceil(energy / POINT);
    if (points === this.#points) return;
    this.#points = points;
    this.energy.textContent = number(points);
    this.gauge.setAttribute("aria-valuenow", String(points));
    this.gauge.classList.toggle("low", energy < LOW);
  }
}
