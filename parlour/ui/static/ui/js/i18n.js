/**
 * Translations from Django's `djangojs` catalogs, which the base template loads.
 * Placeholders are named, as in Python: `gettext("%(name)s wins", { name })`.
 *
 * @typedef {Record<string, string | number>} Values
 */

/** Outside a page there is no catalog, and the English stands. */
const catalog = /** @type {any} */ (globalThis).django;

export const language = globalThis.document?.documentElement.lang || "en";

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function gettext(message, values) {
  return fill(catalog?.gettext(message) ?? message, values);
}

/**
 * `%(count)s` is filled in unless `values` gives it.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values) {
  const message = catalog?.ngettext(singular, plural, count) ?? (count === 1 ? singular : plural);
  return fill(message, { count, ...values });
}

/**
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function pgettext(context, message, values) {
  return fill(catalog?.pgettext(context, message) ?? message, values);
}

/**
 * @param {string} message
 * @param {Values} values
 */
function fill(message, values = {}) {
  return message.replace(/%\((\w+)\)[sd]/g, (placeholder, name) => String(values[name] ?? placeholder));
}
