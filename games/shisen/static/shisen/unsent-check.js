/** Every page runs this, so it loads the rest only when a ranked try is waiting. */

import { load } from "../ui/js/storage.js";

if (load("shisen.outbox")?.length || load("shisen.game")?.attempt) {
  import("./unsent.js").then(({ sendUnsent }) => sendUnsent());
}
