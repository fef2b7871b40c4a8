/** Draws a league page's charts, and keeps the part marked `data-live="stream url"` up to date. */

import { follow } from "../live/follow.js";
import { legend, lineChart } from "../ui/js/chart.js";
import { pageData, render } from "../ui/js/dom.js";

/** A busy night, or an import, must not have every screen ask for the standings many times a second. */
const PAUSE_MS = 500;
const RETRY_MS = 5_000;

function drawCharts() {
  for (const figure of document.querySelectorAll("[data-chart]")) {
    if (!(figure instanceof HTMLElement)) continue;
    const { chart = "", label = "", baseline } = figure.dataset;
    const series = pageData(chart);
    const drawn = lineChart({ label, series, baseline: Number(baseline), width: figure.clientWidth });
    render(figure, drawn, series.length > 1 && legend(series));
  }
}

/**
 * A form's token differs in every answer. Drawing again for that alone could swallow a tap.
 * @param {Element} region
 */
const contentOf = (region) =>
  region.innerHTML.replace(/<input[^>]* name="(csrfmiddlewaretoken|visit)"[^>]*>/g, "");

/** @param {HTMLElement} region */
function keepUpToDate(region) {
  let shown = contentOf(region);
  let isStale = false;
  let isBusy = false;

  async function reload() {
    const response = await fetch(location.href, { cache: "no-cache" });
    if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("[data-live]");
    if (!fresh || fresh.getAttribute("data-live") !== region.dataset.live) return location.reload();
    if (contentOf(fresh) === shown) return;
    shown = contentOf(fresh);
    const active = document.activeElement;
    const focused = region.contains(active) && active?.getAttribute("href");
    // The search box is carried over, since the reader may be typing in it.
    const search = [...region.querySelectorAll("input")].find(({ type }) => type === "search");
    if (search) fresh.querySelector("input[type=search]")?.replaceWith(search);
    region.replaceChildren(...fresh.childNodes);
    if (search?.isSameNode(active)) search.focus({ preventScroll: true });
    drawCharts();
    const links = [...region.querySelectorAll("a")];
    links.find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
  }

  async function onVersion() {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale) {
      isStale = false;
      const failed = await reload().then(
        () => false,
        () => true,
      );
      isStale ||= failed;
      await new Promise((resolve) => setTimeout(resolve, failed ? RETRY_MS : PAUSE_MS));
    }
    isBusy = false;
  }

  follow(region.dataset.live ?? "", { onVersion });
}

const region = document.querySelector("[data-live]");
if (region instanceof HTMLElement) keepUpToDate(region);
drawCharts();
window.addEventListener("resize", drawCharts);
