/** Keeps the shown seating up to date, and scrolled to the round being played. */

import { follow } from "../live/follow.js";
import { byId } from "../ui/js/dom.js";

const { events = "", version, started } = byId("night").dataset;

if (Number(started) > 1) {
  history.scrollRestoration = "manual";
  byId(`round-${started}`).scrollIntoView();
}

follow(events, {
  onVersion(latest) {
    if (latest > Number(version)) location.reload();
  },
});
