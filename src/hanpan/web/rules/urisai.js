// How to play 우리사이느은, in the words that fit one table's options.

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { ACTION_CARDS, cardFace, cardName, loadArt, teamName, teamTile, tokenRow } from "../urisai/art.js";
import { exhibit, glossary, points, rulings, scene, section } from "./parts.js";

/** @typedef {import("./page.js").Options} Options */
/** @typedef {import("../urisai/types.js").Team} Team */

const RULINGS = [
  "distinct",
  "first",
  "gift",
  "mediate",
  "comeback",
  "comeback_pair",
  "interview",
  "declared",
];

/**
 * @param {string} key
 * @param {import("../lib/text.js").Params} [params]
 */
const say = (key, params) => t(`rules.urisai.${key}`, params);

/** @param {Team} team */
const teamEntry = (team) => ({ picture: teamTile(team), title: teamName(team), text: say(`team.${team}`) });

const goals = () =>
  section(
    say("teams"),
    glossary([teamEntry("gayoung"), teamEntry("yujin")]),
    scene(
      exhibit([cardFace("gayoung"), cardFace("woojin")], say("pair")),
      exhibit([cardFace("guyoung")], say("spoiler")),
    ),
    points([say("characters"), say("guyoung")]),
  );

/** @param {Options} options */
const setUp = (options) =>
  section(
    say("setup"),
    points([
      say("setup.teams"),
      say(options.distinct_hands ? "setup.distinct" : "setup.any"),
      say("setup.characters"),
      say("setup.stock"),
      say(options.dating_order.length > 0 ? "setup.dating" : "setup.lot"),
    ]),
  );

const turn = () =>
  section(
    say("turn"),
    el(
      "ol",
      { class: "rules-steps" },
      ["play", "act", "draw"].map((step) => el("li", null, say(`turn.${step}`))),
    ),
    el("p", null, say("turn.secrets")),
  );

const actions = () =>
  section(
    say("actions"),
    glossary(
      ACTION_CARDS.map((card) => ({
        picture: cardFace(card),
        title: cardName(card),
        text: say(`action.${card}`),
      })),
    ),
  );

/** @param {Options} options */
const ending = ({ tokens_to_win: count }) =>
  section(
    say("end"),
    points([say("end.gayoung"), say("end.yujin"), say("end.tokens"), count > 1 && say("end.again")]),
    scene(el("p", { class: "rules-prize" }, tokenRow(count, count), say("end.game", { count }))),
  );

const talk = () => section(say("talk"), points([say("talk.hints"), say("talk.notebook")]));

/** @param {Options} options */
export async function howToPlay(options) {
  await loadArt();
  return [
    el("p", { class: "rules-lead" }, say("lead")),
    goals(),
    turn(),
    actions(),
    ending(options),
    setUp(options),
    talk(),
  ];
}

export const smallPrint = () => [rulings("urisai", RULINGS), el("p", { class: "note" }, say("unofficial"))];
