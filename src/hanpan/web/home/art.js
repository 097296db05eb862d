// A small picture for each game. The real cards belong to the boards, which the front page does not load.

import { svg } from "../lib/dom.js";

const RED = "#cf3f2e";
const INK = "#1e2528";
const WHITE = "#fffdf8";
const HEART = "M0 14C-25-3-12-21 0-8 12-21 25-3 0 14z";
const SPADE = "M0-16C-24 2-11 16-2 7l-3 9H5L2 7C11 16 24 2 0-16z";
const DIAMOND = "M0-16L12 0 0 16-12 0z";

/** @param {string} place @param {string} paper @param {...SVGElement} marks */
function card(place, paper, ...marks) {
  const shape = { x: -32, y: -45, width: 64, height: 90, rx: 8 };
  return svg(
    "g",
    { transform: place },
    svg("rect", { ...shape, fill: "#0003", transform: "translate(-1.5 1.5) scale(1.06 1.04)" }),
    svg("rect", { ...shape, fill: paper, stroke: WHITE, "stroke-width": 3 }),
    marks,
  );
}

/** @param {number} angle @param {string} rank @param {string} pip @param {string} fill */
function playingCard(angle, rank, pip, fill) {
  return card(
    `translate(78 180) rotate(${angle}) translate(0 -118)`,
    WHITE,
    svg("text", { x: -20, y: -25, fill, "font-size": 20, "font-weight": 800, "text-anchor": "middle" }, rank),
    svg("path", { d: pip, fill, transform: "translate(-20 -13) scale(.45)" }),
    svg("path", { d: pip, fill, transform: "translate(9 18) scale(1.15)" }),
  );
}

/** @param {string} place @param {string} paper @param {string} hair */
function sweetheart(place, paper, hair) {
  const line = { fill: "none", stroke: INK, "stroke-width": 2, "stroke-linecap": "round" };
  return card(
    place,
    paper,
    svg("path", { d: "M-22 43.5C-22 12 22 12 22 43.5z", fill: WHITE }),
    svg("circle", { cy: -4, r: 18, fill: "#ffe3cc" }),
    svg("path", { d: hair, fill: "#43302b" }),
    svg("path", { d: "M-7-3v2M7-3v2M-4 6q4 4 8 0", ...line }),
  );
}

/** @type {Record<string, () => SVGElement[]>} */
const PICTURES = {
  onecard: () => [
    playingCard(-16, "2", DIAMOND, RED),
    playingCard(0, "A", SPADE, INK),
    playingCard(16, "7", HEART, RED),
  ],
  urisai: () => [
    sweetheart(
      "translate(44 68) rotate(-8)",
      "#f58f9f",
      "M-23 18C-32-42 32-42 23 18h-9C20 4 16-8 6-14 0-9-8-8-16-7c-2 10-1 18 2 25z",
    ),
    sweetheart("translate(112 68) rotate(8)", "#6fb7e8", "M-19-2C-27-35 27-35 19-2L14-12C4-8-6-9-12-13z"),
    svg("path", {
      d: HEART,
      fill: RED,
      stroke: WHITE,
      "stroke-width": 2,
      transform: "translate(78 30) scale(1.1)",
    }),
  ],
};

/** @param {string} game */
export const gamePicture = (game) =>
  svg(
    "svg",
    { class: "app-picture", "data-game": game, viewBox: "0 0 156 132", "aria-hidden": true },
    PICTURES[game]?.(),
  );
