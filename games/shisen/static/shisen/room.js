/** The page of a versus room: the invitation, joining, and then round after round. */

import { asProblem } from "../ui/js/api.js";
import { ignoreDoubleTaps } from "../ui/js/controls.js";
import { byId, h, pageData, render } from "../ui/js/dom.js";
import { gettext } from "../ui/js/i18n.js";
import { RemoteGame } from "./remote-game.js";
import { RoomClient } from "./room-client.js";

/** @import { Problem } from "../ui/js/api.js" */
/** @import { Room } from "./room-client.js" */

const page = pageData("page-data");
const form = /** @type {HTMLFormElement} */ (byId("join"));
const client = new RoomClient(page.room, { onRoom, onProblem });
let seat = 0;
let isSeated = false;
let hasProblem = false;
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
    playing?.screen.close();
    playing = new RemoteGame(room, room.game, { client, seat, onLeave: leave });
  }
  playing.update(room);
}

async function leave() {
  if (isSeated) await client.leave();
  location.replace(page.menu_url);
}

/** @param {Problem | null} problem */
function onProblem(problem) {
  if (!problem && !hasProblem) return;
  hasProblem = Boolean(problem);
  if (problem?.status === 404 || problem?.code === "not_seated") return location.reload();
  const text = problem?.retryable ? gettext("Connection lost. Trying again…") : problem?.message;
  playing?.screen.say(text ?? gettext("Connected again."), hasProblem);
  render(byId("menu-news"), text && h("p.notice.error", null, text));
}

/** @param {string} name */
async function join(name) {
  form.hidden = true;
  try {
    seat = await client.join(name);
    isSeated = true;
  } catch (error) {
    const problem = asProblem(error);
    form.hidden = problem.code === "room_full";
    onProblem(problem);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  join(String(new FormData(form).get("name")));
});
byId("leave").addEventListener("click", leave);
ignoreDoubleTaps();
if (client.wasSeated) join("");
else form.hidden = false;
