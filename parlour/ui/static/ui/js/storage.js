/** JSON in localStorage, which a browser may deny or fill up. */

const PREFIX = "parlour:";

/**
 * @param {string} key
 * @returns {any} Null if there is none.
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null removes it.
 * @returns {boolean} Whether it will outlive the page.
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
