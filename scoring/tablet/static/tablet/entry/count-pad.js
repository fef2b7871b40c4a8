/**
 * Count: a button for each thing that scores under this table's rules, with its picture and its worth.
 *
 * @import {Child} from "../../ui/js/dom.js"
 * @import {Circumstances} from "../engine/claims.js"
 * @import {Item} from "../types.js"
 * @import {Draft} from "./draft.js"
 */

import { button } from "../../ui/js/controls.js";
import { h } from "../../ui/js/dom.js";
import { number } from "../../ui/js/format.js";
import { gettext, pgettext } from "../../ui/js/i18n.js";
import { splitTiles, tile, tileName } from "../../ui/js/tiles.js";
import { sum } from "../engine/count.js";
import { windCode } from "../parts.js";
import { fanWords, worthWords } from "../words.js";
import "./derived.js";
import { canPick, earnedBy, FLOWERS, kindsFor, possiblePicks, SHAPES, tapped, yakuFor } from "./picks.js";

const RARE_YAKU = ["little_four_winds", "big_four_winds", "original_call"];
const NARROW_PICTURE = 6;

/**
 * @param {Draft} draft
 * @param {Circumstances} circumstances
 */
export function countPad(draft, circumstances) {
  const hand = draft.hands[draft.focus];
  const picks = possiblePicks(hand.picks, circumstances);

  /**
   * @param {string} pick
   * @param {string} name
   * @param {string[]} picture
   * @param {Child} [caption]
   */
  function pickButton(pick, name, picture, caption, meaning = "") {
    const worth = worthOf(pick, circumstances);
    const count = picks.filter((other) => other === pick).length;
    const props = {
      type: "button",
      class: (picture.length > NARROW_PICTURE || meaning) && "wide",
      "aria-pressed": count > 0,
      disabled: count === 0 && !canPick(picks, pick, circumstances),
      onclick: () => Object.assign(hand, { picks: tapped(picks, pick, circumstances) }),
    };
    return h(
      "button.count-pick",
      props,
      h("span.visually-hidden", null, `${name}: ${worthWords(worth)}`),
      h(
        "span.tiles",
        null,
        picture.map((code) => tile(code)),
      ),
      h(
        "span.worth",
        { "aria-hidden": true },
        worth.points > 0 && worth.points,
        worth.fan > 0 && h("em", null, fanWords(worth.fan)),
        worth.at_least > 0 && h("em", null, `≥ ${number(worth.at_least)}`),
      ),
      caption && h("span.caption", { "aria-hidden": true }, caption, meaning && h("small", null, meaning)),
      count > 1 && h("span.times", null, `×${count}`),
    );
  }

  /** @type {(group: string) => (item: Item) => Child} */
  const itemButton = (group) => (item) =>
    pickButton(`${group}:${item.key}`, item.name, splitTiles(item.picture), item.name, item.meaning);
  const yaku = itemButton("item");
  const isRare = (/** @type {Item} */ item) => item.kind === "limit_hand" || RARE_YAKU.includes(item.key);
  const rare = yakuFor(circumstances).filter(isRare);
  const isUnfolded = draft.showing === "rare";
  const fold = button(
    isUnfolded ? gettext("Back to the common ones") : gettext("Limit and rare hands"),
    () => Object.assign(draft, { showing: isUnfolded ? undefined : "rare" }),
    { class: "fold", "aria-expanded": isUnfolded },
  );
  if (isUnfolded) return h("div.count-pad", null, h("div.yaku", null, rare.map(yaku), fold));

  const fishable = circumstances.wonBy ? [] : circumstances.rules.items.filter(({ fishing }) => fishing > 0);
  const kinds = kindsFor(circumstances).map((kind) => ({ kind, ...describe(kind, circumstances) }));
  const shapes = [gettext("Open pung"), gettext("Closed pung"), gettext("Open kong"), gettext("Closed kong")];
  const pair = gettext("Pair");
  const setRows = kinds.map(({ kind, name, code }) => [
    h("span.kind", null, name),
    SHAPES.map((shape, index) =>
      pickButton(`set:${kind}:${shape}`, `${shapes[index]}, ${name}`, pictureOf(shape, code)),
    ),
    earnedBy(`pair:${kind}`, draft.focus).length
      ? pickButton(`pair:${kind}`, `${pair}, ${name}`, [code, code])
      : h("span"),
  ]);
  return h(
    "div.count-pad",
    null,
    draft.focus === draft.seat &&
      draft.by !== "tsumo" &&
      h(
        "p.ron-pung",
        { class: picks.some((pick) => pick.endsWith("closed_pung")) ? "applies" : "muted" },
        gettext("A pung completed by the winning discard is open."),
      ),
    h(
      "div.sets",
      null,
      h("span.kind"),
      [...shapes, pair].map((name) => h("span.shape", null, name)),
      setRows,
    ),
    h(
      "div.flowers",
      null,
      FLOWERS.map((code) => pickButton(`flower:${code}`, tileName(code), [code])),
    ),
    h(
      "div.yaku",
      null,
      yakuFor(circumstances)
        .filter((item) => !isRare(item))
        .map(yaku),
      rare.length > 0 && fold,
    ),
    fishable.length > 0 && [
      h("p.field-label", null, gettext("One tile short of")),
      h("div.yaku", null, fishable.map(itemButton("fishing"))),
    ],
  );
}

/**
 * @param {string} pick
 * @param {Circumstances} circumstances
 */
function worthOf(pick, { seat, rules }) {
  const keys = earnedBy(pick, seat);
  const items = rules.items.filter(({ key }) => keys.includes(key));
  const fished = rules.items.find(({ key }) => pick === `fishing:${key}`);
  return {
    points: sum(items.map(({ points }) => points)),
    fan: sum(items.map(({ fan }) => fan)),
    at_least: fished?.fishing ?? sum(items.map(({ score }) => score)),
  };
}

/**
 * @param {string} kind
 * @param {Circumstances} circumstances
 */
function describe(kind, { seat, roundWind }) {
  switch (kind) {
    case "minor":
      return { name: pgettext("tiles", "2 to 8"), code: "5p" };
    case "major":
      return { name: pgettext("tiles", "1, 9, other winds"), code: "9s" };
    case "dragon":
      return { name: pgettext("tiles", "Dragons"), code: "7z" };
    case "seat":
      return { name: pgettext("tiles", "Seat wind"), code: windCode(seat) };
    case "round":
      return { name: pgettext("tiles", "Round wind"), code: windCode(roundWind) };
    default:
      return { name: pgettext("tiles", "Double wind"), code: windCode(seat) };
  }
}

/**
 * A closed set is shown with its ends face down.
 * @param {string} shape
 * @param {string} code
 */
export function pictureOf(shape, code) {
  const end = shape.startsWith("closed") ? "0z" : code;
  return shape.endsWith("kong") ? [end, code, code, end] : [end, code, end];
}
