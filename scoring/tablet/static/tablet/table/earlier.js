/**
 * The table's earlier matches, each a link to its score sheet.
 *
 * @import {Match} from "../types.js"
 */

import { asProblem, get } from "../../ui/js/api.js";
import { button, dialog } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { moment } from "../../ui/js/format.js";
import { gettext } from "../../ui/js/i18n.js";
import { closeOverlay, openOverlay } from "../app.js";
import { errorNotice } from "../parts.js";
import { dotted, seatLabel } from "../words.js";

const SHOWN = 6;

/** @param {string} tableId */
export function earlierMatchesButton(tableId) {
  const title = gettext("Earlier matches");
  return button(title, async () => {
    const content = await get(`matches/?table=${tableId}&page_size=${SHOWN}`).then(
      ({ results }) => links(results),
      (error) => errorNotice(asProblem(error).message),
    );
    openOverlay(() => dialog({ key: "earlier", title, onclose: closeOverlay }, content));
  });
}

/** @param {Match[]} matches */
function links(matches) {
  const link = (/** @type {Match} */ { id, started_at, status, players }) =>
    h(
      "a.button",
      { href: `/matches/${id}/` },
      dotted(moment(started_at), players.map(seatLabel).join(", "), status === "void" && gettext("void")),
    );
  const over = matches.filter(({ status }) => status !== "playing");
  return over.length
    ? h("div.stack", null, over.map(link))
    : h("p.empty", null, gettext("No match has ended at this table yet."));
}
