/**
 * The page on which staff teach a hand. The server draws it from the query, so a tap changes the query and
 * fetches the controls again. The hands take longer to make, and are fetched once the taps have been answered.
 *
 * @import {Child} from "../ui/js/dom.js"
 */

import { byId, h, render } from "../ui/js/dom.js";

const TIMEOUT_MS = 10_000;

const undo = /** @type {HTMLButtonElement} */ (byId("undo"));
/** @type {((query: URLSearchParams) => void)[]} */
const waiting = [];
/** @type {string[]} */
const earlier = [];
let controls = /** @type {HTMLTemplateElement} */ (byId("first-controls")).content;
let isBusy = false;
let seed = 0;
let handsAsked = 0;

const currentQuery = () => controls.querySelector("[data-query]")?.getAttribute("data-query") ?? "";

/**
 * Drawing through `render` keeps the focus, and leaves open what staff have opened.
 * @param {Node} node
 * @returns {Child}
 */
function described(node) {
  if (!(node instanceof Element)) return node.textContent?.trim() ? node.textContent : null;
  /** @type {Record<string, unknown>} */
  const props = Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value]));
  if (node instanceof HTMLInputElement) props.checked = node.checked;
  if (node instanceof HTMLSelectElement) props.value = node.value;
  if (node.id && document.getElementById(node.id)?.hasAttribute("open")) props.open = "";
  return h(node.localName, { ...props, key: node.id || undefined }, [...node.childNodes].map(described));
}

/** @param {DocumentFragment} parts */
function draw(parts) {
  for (const part of parts.querySelectorAll("[data-into]")) {
    render(byId(part.getAttribute("data-into") ?? ""), [...part.childNodes].map(described));
  }
}

/** @param {string} query */
async function fetchParts(query) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`?${query}`, { signal: abort.signal });
    // Only a request that is no longer signed in is redirected. The address keeps the choices meanwhile.
    if (response.redirected) location.reload();
    if (!response.ok || response.redirected) return null;
    return Object.assign(document.createElement("template"), { innerHTML: await response.text() }).content;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function drawHands() {
  const asked = ++handsAsked;
  byId("hands").setAttribute("aria-busy", "true");
  const hands = await fetchParts(`${currentQuery()}&part=hands&seed=${seed}`);
  if (asked !== handsAsked || !hands) return;
  draw(hands);
  byId("hands").removeAttribute("aria-busy");
}

function drawControls() {
  draw(controls);
  history.replaceState(history.state, "", `?${currentQuery()}`);
  document.querySelector("header [name=next]")?.setAttribute("value", location.pathname + location.search);
  undo.disabled = earlier.length === 0;
  drawHands();
}

/**
 * Taps that come while one is on its way are sent together, in their order.
 * @param {(query: URLSearchParams) => void} change
 */
async function send(change, { isUndo = false } = {}) {
  waiting.push(change);
  if (isBusy) return;
  isBusy = true;
  byId("main").setAttribute("data-busy", "");
  for (let isRecorded = !isUndo; waiting.length > 0; isRecorded = true) {
    const before = currentQuery();
    const query = new URLSearchParams(before);
    for (const each of waiting.splice(0)) each(query);
    const answer = await fetchParts(`${query}&part=controls`);
    byId("unreachable").hidden = Boolean(answer);
    controls = answer ?? controls;
    if (isRecorded && currentQuery() !== before) earlier.push(before);
  }
  isBusy = false;
  byId("main").removeAttribute("data-busy");
  drawControls();
}

byId("main").addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const action = button?.dataset.do;
  if (action) send((query) => query.append("do", action));
  if (button?.id === "other-hands") {
    seed += 1;
    drawHands();
  }
});

byId("main").addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || target.form) return;
  const { name, value } = target;
  const isTick = target.type === "checkbox";
  const isChosen = target instanceof HTMLSelectElement || target.checked;
  send((query) => {
    const others = isTick ? query.getAll(name).filter((other) => other !== value) : [];
    query.delete(name);
    for (const each of isChosen ? [...others, value] : others) query.append(name, each);
  });
});

undo.addEventListener("click", () => {
  if (isBusy) return;
  const before = new URLSearchParams(earlier.pop());
  send(
    (query) => {
      for (const name of [...query.keys()]) query.delete(name);
      for (const [name, value] of before) query.append(name, value);
    },
    { isUndo: true },
  );
});

// The form is sent to the page's address, which must first hold the last tap.
byId("worth").addEventListener("submit", (event) => {
  if (isBusy) event.preventDefault();
});

drawControls();
