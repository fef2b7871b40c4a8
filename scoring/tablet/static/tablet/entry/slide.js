/**
 * Press a tile and slide to a set: one gesture in place of a tap on the set's shape and one on the tile.
 * A slide from one flower to another takes both.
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
/** @type {string[]} The flower that is pressed, and the one that the finger has slid to. */
let joined = [];

/**
 * @param {PointerEvent} press On a tile's key.
 * @param {Offer[]} offers
 * @param {(group: Group) => void} add
 */
export function slideToSet(press, offers, add) {
  // Offsets hold however the panel is turned.
  const key = /** @type {HTMLElement} */ (press.currentTarget);
  const place = { offers, x: key.offsetLeft + key.offsetWidth / 2, y: key.offsetTop };
  const offerOf = (/** @type {string | null} */ shape) =>
    offers.find((offer) => offer.group && offer.shape === shape);
  track(press, "data-shape", {
    onover: (shape) => {
      sliding = { ...place, over: offerOf(shape) };
    },
    onend: (shape) => {
      const group = offerOf(shape)?.group;
      if (group) add(group);
      sliding = null;
    },
  });
}

/**
 * @param {PointerEvent} press On a flower's key.
 * @param {string} code
 * @param {(codes: string[]) => void} add
 */
export function slideToFlower(press, code, add) {
  const both = (/** @type {string | null} */ other) => (other && other !== code ? [code, other] : []);
  track(press, "data-flower", {
    onover: (other) => {
      joined = both(other);
    },
    onend: (other) => {
      add(both(other));
      joined = [];
    },
  });
}

/** @param {string} code */
export function isJoined(code) {
  return joined.includes(code);
}

/**
 * Follows a finger until it lifts, and gives an attribute of whatever it is over, or null.
 * @param {PointerEvent} press
 * @param {string} attribute
 * @param {Record<"onover" | "onend", (value: string | null) => void>} handlers
 */
function track(press, attribute, { onover, onend }) {
  if (!press.isPrimary || press.button !== 0) return;
  const gesture = new AbortController();
  /** @type {string | null} */
  let over = null;
  const onpointer = (/** @type {PointerEvent} */ { type, pointerId, clientX, clientY }) => {
    if (pointerId !== press.pointerId) return;
    const hasSlid = Math.hypot(clientX - press.clientX, clientY - press.clientY) >= LEAST_SLIDE_PX;
    const target = hasSlid ? document.elementFromPoint(clientX, clientY)?.closest(`[${attribute}]`) : null;
    const value = target?.getAttribute(attribute) ?? null;
    if (type === "pointermove") {
      if (value === over) return;
      over = value;
      onover(value);
    } else {
      gesture.abort();
      onend(type === "pointerup" ? value : null);
    }
    redraw();
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    window.addEventListener(type, onpointer, { signal: gesture.signal });
  onover(null);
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
