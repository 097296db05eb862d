// How to play One Card, in the words that fit one set of house rules.

import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { cardBack, cardFace } from "../onecard/art.js";
import { exhibit, glossary, points, rulings, scene, section, sign } from "./parts.js";

/** @typedef {import("./page.js").Options} Options */

const RULINGS = [
  "hand_size",
  "upcard",
  "drawing",
  "after_joker",
  "under_attack",
  "skips",
  "exposed",
  "catcher",
  "empty_stock",
  "move_limit",
  "places",
];

/**
 * @param {string} key
 * @param {import("../lib/text.js").Params} [params]
 */
const say = (key, params) => t(`rules.onecard.${key}`, params);

/** @param {string} card */
const picture = (card) => el("div", { role: "img", "aria-label": say(`card.${card}`) }, cardFace(card));

/**
 * @param {string} card
 * @param {string} caption
 */
const shown = (card, caption) => exhibit([picture(card)], caption);

/** @param {Options} options */
const basics = (options) =>
  section(
    say("turn"),
    el("p", null, say("turn.play")),
    scene(
      shown("8C", say("turn.top")),
      sign("←"),
      shown("4C", say("turn.suit")),
      shown("8H", say("turn.rank")),
      shown("RJ", say("turn.joker")),
    ),
    points([
      options.hand_size === null ? say("deal.by_players") : say("deal", { count: options.hand_size }),
      say(options.play_drawn ? "turn.draw_and_play" : "turn.draw"),
      options.same_rank && say("turn.same_rank"),
      options.same_rank && say("turn.same_rank.effects"),
    ]),
  );

/** @param {Options} options */
function attacks(options) {
  /** @type {(card: string, count: number) => HTMLElement} */
  const attack = (card, count) => shown(card, say("attack.cards", { count }));
  const canCounter = options.counter !== "none";
  return section(
    say("attack"),
    el("p", null, say("attack.intro")),
    scene(
      attack("2H", options.two),
      attack("AD", options.ace),
      options.spade_ace !== options.ace && attack("AS", options.spade_ace),
      attack("BJ", options.black_joker),
      attack("RJ", options.red_joker),
    ),
    points([
      say(canCounter ? "attack.counter" : "attack.no_counter"),
      canCounter && say("attack.matching"),
      options.counter === "stronger" && say("attack.stronger"),
      canCounter && say("attack.joker"),
      options.three_defends && say("attack.three"),
      say("attack.take"),
    ]),
    canCounter &&
      scene(
        shown("2H", say("attack.first")),
        sign("+"),
        shown("2C", say("attack.second")),
        sign("="),
        exhibit([cardBack()], say("attack.total", { count: 2 * options.two })),
      ),
  );
}

/** @param {Options} options */
function specialCards(options) {
  /** @type {(card: string, name: string, text?: string) => {picture: Node, title: string, text: string}} */
  const entry = (card, name, text = "text") => ({
    picture: picture(card),
    title: say(name),
    text: say(`${name}.${text}`),
  });
  return section(
    say("special"),
    glossary([
      entry("JS", "jack"),
      entry("QH", "queen", options.queen_again ? "again" : "text"),
      entry("KD", `king.${options.king}`),
      options.seven_changes_suit && entry("7C", "seven"),
      options.three_defends && entry("3H", "three"),
    ]),
  );
}

/** @param {Options} options */
const calling = (options) =>
  section(
    say("call"),
    points(
      options.call === "auto"
        ? [say("call.auto")]
        : ["when", "catch", "late", "fair"].map((key) => say(`call.${key}`)),
    ),
  );

/** @param {Options} options */
const ending = (options) =>
  section(
    say("end"),
    points([
      say(options.play_on ? "end.play_on" : "end.first"),
      !options.finish_on_attack && say("end.no_attack"),
      options.bankrupt_at > 0 && say("end.bankrupt", { count: options.bankrupt_at }),
      say("end.limit", { count: options.move_limit.toLocaleString("en") }),
    ]),
  );

const advice = () =>
  section(say("advice"), points(["hoard", "joker", "suits", "turns"].map((key) => say(`advice.${key}`))));

/** @param {Options} options */
export async function howToPlay(options) {
  return [
    el("p", { class: "rules-lead" }, say("lead")),
    basics(options),
    attacks(options),
    specialCards(options),
    calling(options),
    ending(options),
    advice(),
  ];
}

export const smallPrint = () => [rulings("onecard", RULINGS)];
