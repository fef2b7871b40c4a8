/** `<room-clock data-left-ms="…">` counts down from when the server drew it, unless it has `data-paused`. */

import { duration } from "../ui/js/format.js";
import { gettext } from "../ui/js/i18n.js";

const TICK_MS = 250;

class RoomClock extends HTMLElement {
  #timer = 0;

  connectedCallback() {
    const endsMs = Date.now() + Number(this.dataset.leftMs);
    const show = () => {
      const leftMs = endsMs - Date.now();
      this.textContent = leftMs > 0 ? duration(leftMs) : gettext("Last deal");
    };
    show();
    if (!("paused" in this.dataset)) this.#timer = window.setInterval(show, TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}

customElements.define("room-clock", RoomClock);
