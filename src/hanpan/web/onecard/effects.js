// The reminder on each special card of what it does at this table. It decides nothing.

import { el, svg } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { rankOf } from "./cards.js";

const ICONS = {
  skip: "M4 17c1-11 13-12 16-1M21 10l-1 6-6-2M12 18h.1",
  skip_two: "M3 16C5 4 18 4 21 15M22 9l-1 6-6-2M8.5 19h.1M14.5 19h.1",
  reverse: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  again: "M19 9a7.5 7.5 0 10.3 5M20 3.5V9h-5.5",
  suit: "M12 2.5l3 3.5-3 3.5L9 6zM12 14.5l3 3.5-3 3.5L9 18zM5.5 8.5l3 3.5-3 3.5-3-3.5zM18.5 8.5l3 3.5-3 3.5-3-3.5z",
  defend: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z",
};

/** @typedef {keyof typeof ICONS} Trick */

/** @type {Record<string, string>} */
const ATTACK_OPTIONS = { AS: "spade_ace", BJ: "black_joker", RJ: "red_joker", A: "ace", 2: "two" };

/**
 * @param {string} card
 * @param {Record<string, any>} rules
 * @returns {number | Trick | null} a number is an attack
 */
function effectOf(card, rules) {
  const attack = ATTACK_OPTIONS[card] ?? ATTACK_OPTIONS[rankOf(card)];
  if (attack) return rules[attack];
  /** @type {Record<string, Trick | null>} */
  const tricks = {
    3: rules.three_defends ? "defend" : null,
    7: rules.seven_changes_suit ? "suit" : null,
    J: "skip",
    Q: "reverse",
    K: rules.king,
  };
  return tricks[rankOf(card)] ?? null;
}

/** @param {Trick} trick */
export const trickIcon = (trick) =>
  svg(
    "svg",
    { class: ["icon", trick], viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[trick] }),
  );

/**
 * @param {string} card
 * @param {Record<string, any>} rules
 */
export function effectChip(card, rules) {
  const effect = effectOf(card, rules);
  if (typeof effect === "number") return el("span", { class: "oc-effect attack" }, `+${effect}`);
  return effect && el("span", { class: "oc-effect" }, trickIcon(effect));
}

/**
 * @param {string} card
 * @param {Record<string, any>} rules
 */
export function effectWords(card, rules) {
  const effect = effectOf(card, rules);
  if (typeof effect === "number") return t("onecard.effect.attack", { count: effect });
  return effect && t(`onecard.effect.${effect}`);
}
