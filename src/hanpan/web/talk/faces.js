// The faces that a player can pull, on a 48 by 48 grid.

import { svg } from "../lib/dom.js";

const INK = "#4a2c12";
const WATER = "#3fa9f0";
const DOT_EYES = "M17 19v3M31 19v3";

/** @type {Record<string, {skin?: string, lines: string, dark?: string, water?: string}>} */
const FACES = {
  smile: { lines: `${DOT_EYES}M15 29q9 9 18 0` },
  laugh: { lines: "M13 17l6 3-6 3M35 17l-6 3 6 3", dark: "M14 27h20c0 15-20 15-20 0z" },
  wow: { lines: `${DOT_EYES}M13 14q4-4 8-2M35 14q-4-4-8-2`, dark: "M24 27c-7 0-7 12 0 12s7-12 0-12z" },
  think: { lines: "M19 20v2M33 20v2M14 16h7M28 13q4-4 8 0M19 34l11-3" },
  smug: { lines: "M12 20h9M19 21v2M27 20h9M34 21v2M19 33q10 2 14-5" },
  sweat: { lines: `${DOT_EYES}M13 16l6-3M15 33l4.5-3 4.5 3 4.5-3 4.5 3`, water: "M40 5c-9 13 9 13 0 0z" },
  cry: {
    lines: "M12 21q4 3 8 0M28 21q4 3 8 0M19 35q5-7 10 0",
    water: "M14 24c-8 15 8 15 0 0zM34 24c-8 15 8 15 0 0z",
  },
  angry: { skin: "#ff8f70", lines: "M13 15l8 4M35 15l-8 4M17 22v2M31 22v2M17 35q7-7 14 0" },
};

/** @param {string} name */
export const hasFace = (name) => Object.keys(FACES).includes(name);

/** @param {string} name */
export function face(name) {
  const { skin = "#ffd45e", lines, dark, water } = FACES[name];
  const pen = {
    fill: "none",
    stroke: INK,
    "stroke-width": 3,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return svg(
    "svg",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    svg("circle", { cx: 24, cy: 24, r: 22, fill: skin, stroke: "#0002" }),
    svg("path", { d: lines, ...pen }),
    dark && svg("path", { d: dark, fill: INK }),
    water && svg("path", { d: water, fill: WATER }),
  );
}
