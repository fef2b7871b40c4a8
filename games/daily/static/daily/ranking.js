/** Keeps an open day's ranking current, by reading the page again whenever a result comes in. */

import { follow } from "../live/follow.js";
import { byId } from "../ui/js/dom.js";
import { oneAtATime } from "./retry.js";

const PAUSE_MS = 500;
const ranking = byId("ranking");

async function refresh() {
  // After a failure the stream reconnects, and that asks again.
  const html = await fetch(location.href, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(ranking.id);
  if (fresh && fresh.innerHTML !== ranking.innerHTML) ranking.replaceChildren(...fresh.childNodes);
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
}

follow(`/api/v1/games/${ranking.dataset.puzzle}/ranking/events/`, { onVersion: oneAtATime(refresh) });
