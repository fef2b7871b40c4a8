/** A line chart. Series take the colours `.series-0` to `.series-7`, in order. */

import { h } from "./dom.js";
import { number } from "./format.js";

/** @typedef {{name: string, values: (number | null)[]}} Series Null is a step without a value. */

const COLOURS = 8;
const MARGIN = 8;
const DIGIT_WIDTH = 7.5;

/**
 * @param {object} chart
 * @param {string} chart.label What it shows, for those who cannot see it.
 * @param {Series[]} chart.series
 * @param {number} [chart.baseline] A value to mark, such as the starting stack.
 * @param {number} [chart.steps] Leaves room for at least this many steps.
 * @param {boolean} [chart.axis] Whether to draw values up the side.
 * @param {number} [chart.width]
 * @param {number} [chart.height]
 */
export function lineChart({ label, series, baseline, steps = 1, axis = true, width = 480, height = 220 }) {
  const known = [baseline, ...series.flatMap((line) => line.values)].filter((v) => typeof v === "number");
  const least = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
  const most = known.reduce((a, b) => Math.max(a, b), least);
  // A flat line gets enough room for whole-number ticks.
  const [low, high] = least === most ? [least - 2, most + 2] : [least, most];
  const ticks = axis ? roundTicks(low, high) : [];
  const left = MARGIN + DIGIT_WIDTH * Math.max(0, ...ticks.map((tick) => number(tick).length));
  const lastStep = Math.max(steps, ...series.map((line) => line.values.length - 1));
  const x = (/** @type {number} */ step) => left + ((width - left - MARGIN) * step) / lastStep;
  const y = (/** @type {number} */ value) => MARGIN + ((height - 2 * MARGIN) * (high - value)) / (high - low);
  const across = (/** @type {number} */ value) => ({ x1: left, x2: x(lastStep), y1: y(value), y2: y(value) });

  return h(
    "svg.chart",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ticks.map((tick) => [
      h("line", across(tick)),
      h("text", { x: left - MARGIN, y: y(tick) + 4, "text-anchor": "end" }, number(tick)),
    ]),
    baseline !== undefined && h("line.baseline", across(baseline)),
    series.map(({ values }, index) => {
      const points = values.flatMap((value, step) => (value === null ? [] : [[x(step), y(value)]]));
      const end = points.at(-1);
      return h(
        `g.series-${index % COLOURS}`,
        null,
        h("polyline", { points: points.join(" ") }),
        end && h("circle", { cx: end[0], cy: end[1], r: 4 }),
      );
    }),
  );
}

/** @param {{name: string}[]} series */
export function legend(series) {
  return h(
    "ul.legend",
    null,
    series.map(({ name }, index) => h("li", null, swatch(index), " ", name)),
  );
}

/**
 * A dot in the colour of a series.
 * @param {number} index
 */
export function swatch(index) {
  return h(`span.swatch.series-${index % COLOURS}`);
}

/**
 * A few multiples of 1, 2 or 5 times a power of ten.
 * @param {number} low
 * @param {number} high
 */
function roundTicks(low, high) {
  const rough = (high - low) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
