/** Numbers and times, as every page writes them. */

import { gettext, language } from "./i18n.js";

const digits = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

/**
 * 1,344 or −656, with a true minus sign.
 * @param {number} value
 */
export function number(value) {
  return (value < 0 ? "−" : "") + digits.format(Math.abs(value));
}

/**
 * +640, −656 or ±0.
 * @param {number} value
 */
export function signed(value) {
  return value === 0 ? "±0" : (value > 0 ? "+" : "") + number(value);
}

/**
 * The class that colours a change.
 * @param {number} value
 */
export function tone(value) {
  if (value === 0) return "muted";
  return value > 0 ? "gain" : "loss";
}

/** @param {number} rank 1 to 6. */
export function place(rank) {
  return [gettext("1st"), gettext("2nd"), gettext("3rd"), gettext("4th"), gettext("5th"), gettext("6th")][
    rank - 1
  ];
}

/**
 * 4:05, or 1:04:05.
 * @param {number} ms
 */
export function duration(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/**
 * A date and time on the parlour's clock, wherever the reader is.
 * @param {string} iso
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function moment(iso, style = { dateStyle: "medium", timeStyle: "short" }) {
  const timeZone = globalThis.document?.documentElement.dataset.timeZone;
  return new Date(iso).toLocaleString(language, { ...style, timeZone });
}
