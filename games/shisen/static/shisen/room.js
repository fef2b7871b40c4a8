/** The page of a versus room: the invitation, joining, and then round after round. */

import { asProblem } from "../ui/js/api.js";
import { ignoreDoubleTaps } from "../ui/js/controls.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { RemoteGame } from "./remote-game.js";
import { RoomLink } from "./room-link.js";

/** @import { Problem } from "../ui/js/api.js" */
/** @import { Room } from "./room-link.js" */

const page = pageData("page-data");
const form = /** @type {HTMLFormElement} */ (byId("join"));
const link = new RoomLink(page.room, { onRoom, onTrouble });
let seat = 0;
let isSeated = false;
let isTroubled = false;
/** @type {RemoteGame | null} */
let playing = null;

/** @param {Room} room */
function onRoom(room) {
  const other = room.players[1 - seat];
  // The seat was given up in another tab.
  if (!room.players[seat] || room.players[seat].presence === "left") return location.replace(page.menu_url);
  byId("invitation").hidden = Boolean(other);
  byId("waiting").hidden = !other || Boolean(room.game);
  if (!room.game) return;
  if (playing?.room.round !== room.round) {
    playing?.stage.close();
    playing = new RemoteGame(room, room.game, { link, seat, onLeave: leave });
  }
  playing.update(room);
}

async function leave() {
  if (isSeated) await link.leave();
  location.replace(page.menu_url);
}

/** @param {Problem | null} problem */
function onTrouble(problem) {
  if (!problem && !isTroubled) return;
  isTroubled = Boolean(problem);
  if (problem?.status === 404 || problem?.code === "not_seated") return location.reload();
  const text = problem?.retryable ? gettext("Connection lost. Trying again…") : problem?.message;
  playing?.stage.say(text ?? gettext("Connected again."), isTroubled);
  render(byId("menu-news"), text && h("p.notice.error", null, text));
}

/** @param {string} name */
async function join(name) {
  form.hidden = true;
  try {
    seat = await link.join(name);
    isSeated = true;
  } catch (error) {
    const problem = asProblem(error);
    form.hidden = problem.code === "room_full";
    onTrouble(problem);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  join(String(new FormData(form).get("name")));
});
byId("leave").addEventListener("click", leave);
ignoreDoubleTaps();
if (link.wasSeated) join("");
else form.hidden = false;
