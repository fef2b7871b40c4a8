/**
 * Tiles: tap the hand in, a tile or a whole group at a time.
 *
 * @import {Circumstances} from "../engine/claims.js"
 * @import {Draft} from "./draft.js"
 * @import {Group, Rack, Shape} from "./rack.js"
 */

import { h, pageData } from "../../ui/js/dom.js";
import { gettext, ngettext } from "../../ui/js/i18n.js";
import { splitTiles, tile, tileName } from "../../ui/js/tiles.js";
import { fits } from "../engine/claims.js";
import { isOn } from "../engine/count.js";
import { choice } from "../parts.js";
import { pictureOf } from "./count-pad.js";
import { FLOWERS } from "./picks.js";
import { canAdd, concealed, groupOf, isMeld, room, winningTile } from "./rack.js";
import { isJoined, slideMenu, slideToFlower, slideToSet } from "./slide.js";

const KINDS = splitTiles("123456789m123456789p123456789s1234567z");

/**
 * @param {Draft} draft
 * @param {Circumstances} circumstances
 */
export function tilesPad(draft, circumstances) {
  const { rack } = draft.hands[draft.focus];
  const racks = Object.values(draft.hands)
    .filter(({ mode }) => mode === "tiles")
    .map((hand) => hand.rack);
  const isWinner = circumstances.wonBy !== null;
  const isComplete = isWinner && room(rack, true) <= 0;
  const addFlowers = (/** @type {string[]} */ codes) =>
    Object.assign(rack, { flowers: [...new Set([...rack.flowers, ...codes])] });
  const flower = (/** @type {string} */ code) => {
    const isTaken = racks.some((other) => other !== rack && other.flowers.includes(code));
    return tileKey(code, () => Object.assign(rack, { flowers: toggled(rack.flowers, code) }), {
      "aria-pressed": rack.flowers.includes(code) || isJoined(code),
      "data-flower": !isTaken && code,
      disabled: isTaken,
      onpointerdown: (/** @type {PointerEvent} */ press) => isTaken || slideToFlower(press, code, addFlowers),
    });
  };
  return h(
    "div.tiles-pad",
    null,
    rackView(rack, isWinner),
    isComplete ? winningChoice(rack) : palette(draft, rack, isWinner, racks),
    h(
      "fieldset",
      null,
      h(
        "legend.field-label",
        { class: !isComplete && "visually-hidden" },
        gettext("Flowers, if any. Slide from one to another for both."),
      ),
      h("div.flower-keys.slides", null, FLOWERS.map(flower)),
    ),
    (isComplete || !isWinner) && extras(rack, circumstances),
  );
}

/**
 * @param {Rack} rack
 * @param {boolean} isWinner
 */
function rackView(rack, isWinner) {
  const left = room(rack, isWinner);
  const group = (/** @type {Group} */ { shape, tiles }, /** @type {number} */ index) =>
    h(
      "button.group",
      {
        type: "button",
        class: isMeld({ shape, tiles }) && "meld",
        "aria-label": gettext("Take back %(tiles)s", { tiles: tiles.map(tileName).join(", ") }),
        onclick: () => rack.groups.splice(index, 1),
      },
      (shape === "closed_kong" ? pictureOf(shape, tiles[0]) : tiles).map((code) => tile(code)),
    );
  const hint = isWinner
    ? left > 0
      ? ngettext("%(count)s more tile", "%(count)s more tiles", left)
      : gettext("Tap to take one back.")
    : !rack.groups.length && gettext("Tap its pungs, kongs, pairs and flowers. Chows score nothing.");
  return h("div.rack", null, rack.groups.map(group), hint && h("span.muted", null, hint));
}

/**
 * @param {Draft} draft
 * @param {Rack} rack
 * @param {boolean} isWinner
 * @param {Rack[]} racks
 */
function palette(draft, rack, isWinner, racks) {
  /** @type {[Shape, string][]} */
  const shapes = [
    ["tile", gettext("One tile")],
    ["pair", gettext("Pair")],
    ["chow", gettext("Chow")],
    ["pung", gettext("Closed pung")],
    ["open_chow", gettext("Open chow")],
    ["open_pung", gettext("Open pung")],
    ["open_kong", gettext("Open kong")],
    ["closed_kong", gettext("Closed kong")],
  ];
  const possibleGroup = (/** @type {Shape} */ shape, /** @type {string} */ code) => {
    const group = groupOf(shape, code);
    return group && canAdd(rack, group, isWinner, racks) ? group : null;
  };
  const add = (/** @type {Group} */ group) => {
    rack.groups.push(group);
    if (room(rack, isWinner) < 3) draft.shape = "tile";
  };
  const key = (/** @type {string} */ code) => {
    const group = possibleGroup(draft.shape, code);
    const offers = () => shapes.map(([shape, name]) => ({ shape, name, group: possibleGroup(shape, code) }));
    return tileKey(code, () => group && add(group), {
      // A tile that makes no set of the chosen shape can still be slid to another.
      disabled: !possibleGroup("tile", code),
      "aria-disabled": !group,
      onpointerdown: (/** @type {PointerEvent} */ press) => slideToSet(press, offers(), add),
    });
  };
  const hint = draft.shape.endsWith("chow")
    ? gettext("Tap its lowest tile.")
    : gettext("Press a tile and slide up for a set.");
  return [
    h(
      "div.shapes",
      { role: "group", "aria-label": gettext("What one tap adds") },
      shapes.map(([shape, name]) =>
        choice(name, draft.shape === shape, () => Object.assign(draft, { shape })),
      ),
    ),
    h("div.palette.slides", null, KINDS.map(key), h("small.muted", null, hint), slideMenu()),
  ];
}

/** @param {Rack} rack */
function winningChoice(rack) {
  const key = (/** @type {string} */ code) =>
    tileKey(code, () => Object.assign(rack, { winning: code }), {
      "aria-pressed": code === winningTile(rack),
    });
  return h(
    "fieldset.winning",
    null,
    h("legend.field-label", null, gettext("The winning tile")),
    h("div.palette", null, [...new Set(concealed(rack))].map(key)),
  );
}

/**
 * What tiles cannot show, the house's own items among them.
 * @param {Rack} rack
 * @param {Circumstances} circumstances
 */
function extras(rack, circumstances) {
  const offered = circumstances.rules.items.filter(
    (item) => item.extra && isOn(item) && fits(item, circumstances),
  );
  /** @type {Record<string, string>} */
  const meanings = pageData("meanings");
  const buttons = offered.map(({ key, name, max_count, excludes }) => {
    const count = rack.extras.filter((extra) => extra === key).length;
    const next = count < max_count ? [...rack.extras, key] : rack.extras.filter((extra) => extra !== key);
    const isExcluded = offered.some((item) => excludes.includes(item.key) && rack.extras.includes(item.key));
    const toggle = choice(
      count > 1 ? `${name} ×${count}` : name,
      count > 0,
      () => Object.assign(rack, { extras: next }),
      { disabled: isExcluded && count === 0 },
    );
    return h("div.extra", null, toggle, meanings[key] && h("small.muted", null, meanings[key]));
  });
  return (
    buttons.length > 0 &&
    h("div.extras", { role: "group", "aria-label": gettext("What tiles cannot show") }, buttons)
  );
}

/**
 * @param {string} code
 * @param {() => unknown} onclick
 * @param {import("../../ui/js/dom.js").Props} props
 */
function tileKey(code, onclick, props) {
  return h(
    "button.tile-key",
    { type: "button", "aria-label": tileName(code), onclick, ...props },
    tile(code),
  );
}

/**
 * @param {string[]} list
 * @param {string} value
 */
function toggled(list, value) {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}
