/**
 * Press a tile and slide to a set: one gesture in place of a tap on the set's shape and one on the tile.
 *
 * @import {Group, Shape} from "./rack.js"
 * @typedef {{shape: Shape, name: string, group: Group | null}} Offer The group is null if it cannot be added.
 */

import { h } from "../../ui/js/dom.js";
import { tile } from "../../ui/js/tiles.js";
import { redraw } from "../app.js";
import { pictureOf } from "./count-pad.js";

/** A browser takes a shorter movement for a tap, and sends its click. */
const LEAST_SLIDE_PX = 20;

/** @type {{offers: Offer[], x: number, y: number, over: Offer | undefined} | null} */
let sliding = null;

/**
 * @param {PointerEvent} press On a tile's key.
 * @param {Offer[]} offers
 * @param {(group: Group) => void} add
 */
export function beginSlide(press, offers, add) {
  if (!press.isPrimary || press.button !== 0) return;
  // Offsets and `elementFromPoint` both hold however the panel is turned.
  const key = /** @type {HTMLElement} */ (press.currentTarget);
  sliding = { offers, x: key.offsetLeft + key.offsetWidth / 2, y: key.offsetTop, over: undefined };
  const gesture = new AbortController();
  const offerAt = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < LEAST_SLIDE_PX) return undefined;
    const shape = document.elementFromPoint(clientX, clientY)?.closest("[data-shape]");
    return offers.find((offer) => offer.group && offer.shape === shape?.getAttribute("data-shape"));
  };
  const onmove = (/** @type {PointerEvent} */ event) => {
    const over = offerAt(event);
    if (!sliding || over === sliding.over) return;
    sliding.over = over;
    redraw();
  };
  const onend = (/** @type {PointerEvent} */ event) => {
    const group = event.type === "pointerup" && offerAt(event)?.group;
    if (group) add(group);
    sliding = null;
    gesture.abort();
    redraw();
  };
  const listeners = /** @type {const} */ ([
    ["pointermove", onmove],
    ["pointerup", onend],
    ["pointercancel", onend],
  ]);
  for (const [type, listener] of listeners) {
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), {
      signal: gesture.signal,
    });
  }
  redraw();
}

/** The sets over the pressed tile. A keyboard and a screen reader use the row of shapes instead. */
export function slideMenu() {
  if (!sliding) return null;
  const { offers, x, y, over } = sliding;
  const option = (/** @type {Offer} */ offer) => {
    const { shape, name, group } = offer;
    const codes = shape === "closed_kong" && group ? pictureOf(shape, group.tiles[0]) : (group?.tiles ?? []);
    return h(
      "div.offer",
      { "data-shape": shape, class: [offer === over && "over", !group && "impossible"] },
      h(
        "span.tiles",
        null,
        codes.map((code) => tile(code)),
      ),
      name,
    );
  };
  return h(
    "div.slide-menu",
    { "aria-hidden": true, style: { "--x": `${x}px`, "--y": `${y}px` } },
    offers.map(option),
  );
}
