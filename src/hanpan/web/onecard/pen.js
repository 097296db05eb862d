// The three marks that the pack is drawn with.

import { svg } from "../lib/dom.js";

export const INK = "#1e2528";
export const RED = "#c62f2a";
export const WHITE = "#fffdf8";

/**
 * @param {string} d
 * @param {string} fill
 */
export const shape = (d, fill) => svg("path", { d, fill });

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 */
export const line = (d, stroke, width) =>
  svg("path", {
    d,
    fill: "none",
    stroke,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 * @param {string} fill
 */
export const disc = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });
