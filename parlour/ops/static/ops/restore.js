/** Sends a restore form in the background, so that the page can show how far a large backup has come. */

import { byId } from "../ui/js/dom.js";

const POLL_MS = 700;
// Worked out now, since the answer changes the page's address while a poll may be waiting.
const STATUS_URL = new URL("status/", location.href);

/** @typedef {{state: string, percent: number | null, error: string}} Status */

/**
 * @param {"sending" | "preparing" | "restoring"} stage
 * @param {number | null} percent
 */
function showProgress(stage, percent) {
  byId("choices").hidden = true;
  byId("working").hidden = false;
  byId("stage").textContent = `${byId("stage").dataset[stage]}${percent === null ? "" : ` ${percent}%`}`;
  if (percent === null) byId("progress").removeAttribute("value");
  else byId("progress").setAttribute("value", String(percent));
}

/** @param {string} [text] */
function showError(text = "") {
  byId("choices").hidden = false;
  byId("working").hidden = true;
  byId("error").hidden = false;
  byId("error").textContent = text;
}

/** @returns {Promise<Status | null>} Null if the server did not answer. */
async function readStatus() {
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return fetch(STATUS_URL, { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => null);
}

/** @param {Status | null} status */
function showStatus(status) {
  if (status?.state === "running")
    showProgress(status.percent === null ? "preparing" : "restoring", status.percent);
}

/** After a reload or a lost connection, the server goes on restoring and only its status can tell the end. */
async function followToTheEnd() {
  let status;
  do {
    status = await readStatus();
    showStatus(status);
  } while (!status || status.state === "running");
  if (status.state === "done") location.assign(String(byId("working").dataset.next));
  else showError(status.error || byId("error").dataset.interrupted);
}

/** @param {HTMLFormElement} form */
async function send(form) {
  // Not fetch, which cannot report an upload's progress.
  const request = new XMLHttpRequest();
  request.open("POST", location.href);
  request.responseType = "document";
  request.upload.onprogress = ({ loaded, total }) =>
    showProgress("sending", Math.floor((100 * loaded) / total));
  request.onloadend = () => {
    if (!request.response || request.status === 502 || request.status === 504) return followToTheEnd();
    // The answer is a whole page: the next one, or this one with the refusal.
    history.replaceState(null, "", request.responseURL);
    document.title = request.response.title;
    document.body.replaceWith(request.response.body);
  };
  request.send(new FormData(form));
  showProgress("preparing", null);
  while (request.readyState !== request.DONE) {
    const status = await readStatus();
    if (request.readyState !== request.DONE) showStatus(status);
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.closest("#choices"))) return;
  event.preventDefault();
  const file = new FormData(form).get("file");
  if (file instanceof File && file.size > Number(form.dataset.mostBytes)) showError(form.dataset.tooLarge);
  else send(form);
});

if (!byId("working").hidden) followToTheEnd();
