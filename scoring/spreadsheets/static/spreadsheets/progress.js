/** Shows how far an import has come, and loads the page again when it is done. */

import { get } from "../ui/js/api.js";
import { byId } from "../ui/js/dom.js";

const POLL_MS = 700;
const bar = byId("progress");

async function poll() {
  // A lost answer only means waiting for the next.
  const record = await get(`imports/${bar.dataset.import}/`).catch(() => null);
  if (record && !record.is_under_way) return location.reload();
  if (record?.percent) bar.setAttribute("value", record.percent);
  setTimeout(poll, POLL_MS);
}

poll();
