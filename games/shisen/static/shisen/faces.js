/** The sprite's faces as images. Eighty inline SVGs would slow down every frame. */

import { KINDS } from "./engine/board.js";

const sprite = await (await fetch(new URL("../ui/tiles.svg", import.meta.url))).text();
const ink = getComputedStyle(document.documentElement).getPropertyValue("--ink");

/** @param {string} kind */
function imageOf(kind) {
  const face = `<use href="#tile-${kind}" width="60" height="80" color="${ink}"/>`;
  const svg = sprite.replace("<svg", '<svg viewBox="0 0 60 80"').replace(/<\/svg>\s*$/, `${face}</svg>`);
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return Object.assign(new Image(), { src });
}

/** By kind. They load at once, so that no game starts with blank tiles. */
export const FACES = Object.fromEntries(KINDS.map((kind) => [kind, imageOf(kind)]));
