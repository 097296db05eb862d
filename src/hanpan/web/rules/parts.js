// The pieces that both games' rules pages are made of.

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * @param {string} title
 * @param {...Child} body
 */
export const section = (title, ...body) =>
  el("section", { class: "rules-section" }, el("h2", null, title), ...body);

/** @param {(string | false)[]} lines those that are false do not apply at this table */
export const points = (lines) =>
  el(
    "ul",
    { class: "rules-points" },
    lines.map((line) => line && el("li", null, line)),
  );

/**
 * A strip of felt with cards on it.
 * @param {...Child} items
 */
export const scene = (...items) => el("div", { class: "rules-scene" }, ...items);

/**
 * @param {Node[]} cards
 * @param {string} [caption]
 */
export const exhibit = (cards, caption) =>
  el(
    "figure",
    { class: "rules-exhibit" },
    el(
      "div",
      { class: "rules-cards" },
      cards.map((card) => el("div", { class: "rules-card" }, card)),
    ),
    caption && el("figcaption", null, caption),
  );

/** @param {string} symbol such as "+" */
export const sign = (symbol) => el("span", { class: "rules-sign" }, symbol);

/**
 * Pictures down the left, each with its explanation.
 * @param {({picture: Node, title: string, text: string} | false)[]} entries
 */
export const glossary = (entries) =>
  el(
    "ul",
    { class: "rules-glossary" },
    entries.map(
      (entry) =>
        entry &&
        el(
          "li",
          null,
          el("div", { class: "rules-card" }, entry.picture),
          el("div", null, el("h3", null, entry.title), el("p", null, entry.text)),
        ),
    ),
  );

/**
 * The points that the traditional rules leave open, each with the reason for our reading.
 * @param {string} game
 * @param {string[]} names
 */
export const rulings = (game, names) =>
  section(
    t("rules.rulings"),
    el("p", null, t("rules.rulings.intro")),
    el(
      "dl",
      { class: "rules-rulings" },
      names.flatMap((name) => [
        el("dt", null, t(`rules.${game}.ruling.${name}`)),
        el("dd", null, t(`rules.${game}.ruling.${name}.why`)),
      ]),
    ),
  );
