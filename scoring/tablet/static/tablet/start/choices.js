/** What was chosen at Start, kept for a reload until a match begins at the table. */

import { load, save } from "../../ui/js/storage.js";

/** @param {string} tableId */
export function keptChoices(tableId) {
  return load(`start:${tableId}`);
}

/**
 * @param {string} tableId
 * @param {object | null} choices Null drops them.
 */
export function keepChoices(tableId, choices) {
  save(`start:${tableId}`, choices);
}
