// The pack's characters, in Korean dress: a young scholar in a horsehair hat, a queen with a long
// hairpin, a king in a gold crown, and two dokkaebi (goblins) for the jokers.

import { svg } from "../lib/dom.js";
import { INK, RED, WHITE, disc, line, shape } from "./pen.js";

const SKIN = "#fbd9b8";
const BLUSH = "#f5a48f";
const GOLD = "#eeb239";
const JADE = "#3aa88a";

/** @type {Record<string, string>} */
const ROBES = { S: "#2b4a80", H: RED, D: "#d1541f", C: "#25604f" };

const eyes = () => [disc(43.5, 68, 1.9, INK), disc(56.5, 68, 1.9, INK)];

/** What each wears behind the face, and over it. @type {Record<string, () => SVGElement[][]>} */
const COURT = {
  J: () => [
    [],
    [
      shape("M34 62c0-16 32-16 32 0z", INK),
      shape("M40 52l2-20q8-3 16 0l2 20z", INK),
      svg("ellipse", { cx: 50, cy: 53, rx: 21.5, ry: 5.5, fill: "#39444a" }),
      shape("M40.5 47q9.5 3 19 0l.5 5q-10 3-20 0z", GOLD),
      disc(43.5, 69, 1.9, INK),
      line("M54 69.5q2.5-3 5 0M45 77q5.5 4.5 10.5-1", INK, 1.6),
    ],
  ],
  Q: () => [
    [line("M26 84h44", GOLD, 3), disc(26, 84, 3.7, JADE), disc(50, 64, 19.5, INK), disc(50, 81, 14, INK)],
    [
      shape("M33 69c-2-26 36-26 34 0-8-2-14-7-17-14-3 7-9 12-17 14z", INK),
      shape("M41 49l-3-14 7 5 5-9 5 9 7-5-3 14q-9-3-18 0z", GOLD),
      disc(50, 42.5, 2.4, RED),
      disc(50, 30, 2.2, JADE),
      line("M40.5 69q3 3 6 0m7 0q3 3 6 0", INK, 1.6),
      shape("M46 77.5q4-2 8 0-4 5.5-8 0z", RED),
    ],
  ],
  K: () => [
    [line("M32 57v20m36-20v20", GOLD, 1.6), disc(32, 79, 2.5, JADE), disc(68, 79, 2.5, JADE)],
    [
      line("M50 53V24m-6 2v7h12v-7m-12 12v6h12v-6M36 53l-2-20m30 20l2-20M35 44l-4-3m34 3l4-3", GOLD, 3.2),
      shape("M32.5 52q17.5-6 35 0v8q-17.5-6-35 0z", GOLD),
      ...[39, 50, 61].map((x) => disc(x, x === 50 ? 53 : 54.2, 2, JADE)),
      ...eyes(),
      line("M40 63l6 .5m14-.5l-6 .5", INK, 2),
      shape(
        "M50 73c-4-1-6 4-12 3 3 5 10 4 12 1 2 3 9 4 12-1-6 1-8-4-12-3zM43 83q7 2 14 0-1 11-7 16-6-5-7-16z",
        INK,
      ),
    ],
  ],
};

/**
 * @param {string} rank "J", "Q" or "K"
 * @param {string} suit
 */
export function courtPortrait(rank, suit) {
  const [behind, over] = COURT[rank]();
  return svg(
    "g",
    null,
    behind,
    shape("M30 111c0-16 7-22 20-24 13 2 20 8 20 24a20 20 0 01-40 0z", ROBES[suit]),
    shape("M43 84h14v6l-7 8-7-8z", SKIN),
    line("M42 88l8 11m8-11l-13 18", WHITE, 3.2),
    svg("ellipse", { cx: 50, cy: 69, rx: 16, ry: 17, fill: SKIN }),
    disc(39.5, 74.5, 2.9, BLUSH),
    disc(60.5, 74.5, 2.9, BLUSH),
    over,
  );
}

/** @param {boolean} red the red one has two horns and laughs; the black one has one, and smirks */
export function goblin(red) {
  const [skin, hair, halo] = red ? ["#e2533f", "#7d1d1a", "#fdeac2"] : ["#66788a", INK, "#d9e4f5"];
  const horns = red
    ? "M37 46q-8-10-4-22 6 10 14 14zm36 0q8-10 4-22-6 10-14 14z"
    : "M48 40q1-13 8-22 5 10 6 22z";
  const mouth = red ? "M41 74h28c-1 19-27 19-28 0z" : "M42 77q14 2 27-4c-2 16-23 17-27 4z";
  return svg(
    "g",
    { transform: "translate(3 4)" },
    disc(55, 62, 36, halo),
    line("M80 123l4-26", "#9a6232", 5),
    line("M83 104l2-12", "#9a6232", 11),
    shape("M34 126c0-24 8-34 21-34s21 10 21 34z", GOLD),
    line("M37 108l9 3m-11 8l10 1m28-12l-9 3m11 8l-10 1m-10-8v8", hair, 2.6),
    disc(81, 116, 5.5, skin),
    shape("M28 72l-5-9 5-3-3-10 7-1 1-10 8 2 5-8 9 4 9-4 5 8 8-2 1 10 7 1-3 10 5 3-5 9z", hair),
    shape(horns, GOLD),
    svg("ellipse", { cx: 55, cy: 71, rx: 26, ry: 24, fill: skin }),
    [45, 65].flatMap((x) => [disc(x, 64, 6.2, WHITE), disc(red ? x : x - 2, 64.5, 3, INK)]),
    line(red ? "M38 56q6-5 12-1m22 1q-6-5-12-1" : "M38 55l13 4m21-7l-12 4", hair, 3.2),
    shape(mouth, INK),
    shape(red ? "M44 74h6l-3 6zm16 0h6l-3 6z" : "M45 77.2l6 .1-3 5.7zm15-1.4l6-1.8-1.5 6.5z", WHITE),
    red && shape("M48 86q7-7 14 0-7 4.5-14 0z", BLUSH),
  );
}
