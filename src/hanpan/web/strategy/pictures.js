// The cards or tiles that a finding is about.

import { range } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { cardFace } from "../onecard/art.js";
import { cardMark, teamTile } from "../urisai/art.js";
import { sides } from "./findings.js";

/** @import { Card, Team } from "../urisai/types.js" */

/** @type {Record<string, string[]>} */
const ADVICE_CARDS = {
  hoard_attacks: ["2H", "AS"],
  hoard_by_drawing: ["2C", "2D", "AH"],
  keep_joker: ["RJ"],
  keep_long_suits: ["4H", "6H", "9H"],
  shed_short_suits: ["5S", "8D"],
  seek_turns: ["JC", "QD", "KS"],
};

/** @param {Team} team @param {number} seats */
const tiles = (team, seats) =>
  el(
    "span",
    { class: "strategy-team" },
    range(1, seats).map(() => teamTile(team)),
  );

/** @param {import("./findings.js").Finding} finding */
function parts(finding) {
  const { question, subject } = finding;
  if (question === "advice") return ADVICE_CARDS[subject].map((card) => el("span", null, cardFace(card)));
  if (question === "cards") return [cardMark(/** @type {Card} */ (subject))];
  if (question !== "teams") return [];
  const [gayoung, yujin] = sides(finding);
  return [tiles("gayoung", gayoung), tiles("yujin", yujin)];
}

/** @param {import("./findings.js").Finding} finding */
export function picture(finding) {
  const drawn = parts(finding);
  return drawn.length > 0 && el("div", { class: "strategy-picture", "aria-hidden": true }, drawn);
}
