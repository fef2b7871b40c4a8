/** A page has one event stream, and changes it when it needs to hear of something else. */

import { follow } from "../../live/follow.js";
import { API_ROOT } from "../../ui/js/api.js";

let followed = "";

/**
 * Does nothing if this is the stream that is followed already.
 * @param {string} path Of what is followed, under the API's root.
 * @param {import("../../live/follow.js").Handlers} handlers
 */
export function listenTo(path, handlers) {
  if (path !== followed) follow(`${API_ROOT}${path}events/`, handlers);
  followed = path;
}
