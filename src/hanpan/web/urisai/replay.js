// 우리사이느은's part in a replay: an open hand in miniature, and one line that the two teams pull at.

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { byKind, cardFace, cardName, teamName, teamTile } from "./art.js";

/** @import { GameReplay, Line } from "../replay/types.js" */
/** @import { Card, View } from "./types.js" */

/** @type {GameReplay["showHand"]} */
export function showHand(hand) {
  const cards = /** @type {Card[]} */ ([...hand]).sort(byKind);
  const faces = cards.map((card) => el("span", { title: cardName(card) }, cardFace(card)));
  return el("div", { class: "open-hand open-four" }, faces);
}

/** @type {GameReplay["chart"]} */
export function chart({ chances, rounds }, reel) {
  /** @type {View[]} */
  const views = reel.views;
  /** @param {number} move */
  const gayoung = (move) => chances[move][views[move].teams.indexOf("gayoung")];
  // The move that ends a round also deals the next, so the line has two heights there.
  /** @type {Line["points"]} */
  const points = views.flatMap(({ last_round: result }, move) => {
    const ended = rounds.includes(move) ? [Number(result?.winner === "gayoung")] : [];
    return [...ended, gayoung(move)].map((chance) => /** @type {[number, number]} */ ([move, chance]));
  });
  return {
    about: t("replay.chart.round"),
    lines: [{ points, colour: "#fff" }],
    legend: [
      { name: teamName("gayoung"), key: () => teamTile("gayoung"), chance: gayoung },
      { name: teamName("yujin"), key: () => teamTile("yujin"), chance: (move) => 1 - gayoung(move) },
    ],
    height: (_, move) => gayoung(move),
    sides: [
      { colour: "#f2609c", key: () => teamTile("gayoung") },
      { colour: "#9488ff", key: () => teamTile("yujin") },
    ],
    sections: [0, ...rounds]
      .filter((from) => from < reel.end)
      .map((from) => ({ from, name: t("replay.round", { round: views[from].round }) })),
  };
}
