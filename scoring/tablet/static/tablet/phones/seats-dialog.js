/**
 * The code that phones scan, and who has joined by it.
 *
 * @import {Match} from "../types.js"
 * @import {Phones} from "./link.js"
 */

import { asProblem, get, post, request } from "../../ui/js/api.js";
import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay, redraw } from "../app.js";
import { takesHands } from "../engine/match.js";
import { errorNotice } from "../parts.js";

const POLL_MS = 1500;

/** @param {Match} match */
export function showPhones(match) {
  const path = `matches/${match.id}/`;
  const title = gettext("Join on a phone");
  /** @type {{url: string, qr: string} | null} */
  let code = null;
  /** @type {string[]} */
  let claimed = [];
  let error = "";

  /** @param {() => Promise<unknown>} [first] */
  async function load(first) {
    try {
      await first?.();
      code ??= await post(`${path}follow/`);
      if (takesHands(match)) ({ claimed } = await get(`${path}phones/`));
      error = "";
    } catch (problem) {
      error = asProblem(problem).message;
    }
    redraw();
  }

  /** @param {Element} shown */
  async function poll(shown) {
    while (shown.isConnected) {
      await load();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  const row = (/** @type {Match["players"][0]} */ { id, label }) =>
    h(
      "li",
      { key: id },
      h("b.truncate", null, label),
      claimed.includes(id)
        ? button(gettext("Release"), () => load(() => request("DELETE", `${path}phones/${id}/`)), {
            "aria-label": gettext("Release the phone of %(name)s", { name: label }),
          })
        : h("span.muted", null, gettext("no phone")),
    );
  const help = takesHands(match)
    ? gettext(
        "Join the parlour's Wi-Fi, scan this, and pick your name. After each win, count your hand there.",
      )
    : gettext(
        "Join the parlour's Wi-Fi, then scan this. The phone can watch this match, and change nothing.",
      );
  openOverlay(() =>
    dialog(
      { key: "phones", title, onclose: closeOverlay },
      errorNotice(error),
      h("p", null, help),
      h(
        "div.joining",
        { mounted: poll },
        code && h("a.follow-code", { href: code.url }, h("img.qr", { src: code.qr, alt: title })),
        takesHands(match) && h("ul.plain-list", null, match.players.map(row)),
      ),
    ),
  );
}
