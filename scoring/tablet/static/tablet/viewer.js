/** Who is looking, so that a page offers only what the server will allow. */

import { pageData } from "../ui/js/dom.js";
import { nowMs } from "./sync/clock.js";

/** @type {{isStaff: boolean, isMember: boolean, tableId: string | null, playerId: string | null, passFor: string | null, graceMs: number}} */
export const viewer = pageData("viewer");

/** @param {import("./types.js").Match} match */
export function mayWrite({ status, table, players, ended_at }) {
  if (status === "void") return false;
  const isTheirs = table.id === viewer.tableId || players.some(({ id }) => id === viewer.playerId);
  const isRecent = status === "playing" || !ended_at || nowMs() - Date.parse(ended_at) < viewer.graceMs;
  return viewer.isStaff || (isTheirs && isRecent);
}

/**
 * @param {string} tableId
 * @param {({id: string} | null)[]} players
 */
export function mayStart(tableId, players) {
  return viewer.isStaff || tableId === viewer.tableId || players.some((each) => each?.id === viewer.playerId);
}
