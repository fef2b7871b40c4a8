/** Keeps a day's ranking current until it is final, by reading the page again whenever it may have changed. */

import { follow } from "../live/follow.js";
import { byId } from "../ui/js/dom.js";
import { afterWaiting, showNewDay } from "./new-day.js";
import { oneAtATime } from "./retry.js";

const PAUSE_MS = 500;
const ranking = byId("ranking");
const { puzzle, date, today, closesInMs } = ranking.dataset;

const refresh = oneAtATime(async () => {
  // After a failure the stream reconnects, and that asks again.
  const html = await fetch(`?date=${date}`, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(ranking.id);
  if (fresh && fresh.innerHTML !== ranking.innerHTML) ranking.replaceChildren(...fresh.childNodes);
  if (fresh && date === today && fresh.dataset.today !== today) showNewDay();
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
});

follow(`/api/v1/games/${puzzle}/ranking/events/`, { onVersion: refresh });
afterWaiting(Number(closesInMs), refresh);
