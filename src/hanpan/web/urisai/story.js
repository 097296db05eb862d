// Events in words. `Narrator` tells only what the whole table saw; `noteOn` gives what one seat alone did.

import { listOf, t } from "../lib/text.js";
import { byKind, cardName, teamName } from "./art.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").GameEvent} GameEvent */

/**
 * @typedef {object} Note
 * @property {Card} cause the action card that led to it
 * @property {string} title
 * @property {{label?: string, cards: Card[]}[]} groups
 */

/**
 * @param {string} key
 * @param {import("../lib/text.js").Params} [params]
 */
const say = (key, params) => t(`urisai.log.${key}`, params);

export class Narrator {
  /** The card that 연락 last asked for, which the exchange that follows does not repeat in public. */
  #asked = "";
  #round = 0;
  /** @type {Map<number, Card>} */
  #lastPlayed = new Map();

  /** The round of the last event told. */
  get round() {
    return this.#round;
  }

  /** The top of a round's discards, which the view lists by kind. @param {number} round */
  lastPlayed(round) {
    return this.#lastPlayed.get(round) ?? null;
  }

  /**
   * @param {GameEvent} event
   * @param {string[]} names
   * @returns {string | null}
   */
  tell(event, names) {
    switch (event.type) {
      case "round_started":
        this.#round = event.round;
        this.#lastPlayed.delete(event.round);
        return event.turn === null ? null : say("round", { round: event.round, name: names[event.turn] });
      case "played": {
        this.#lastPlayed.set(this.#round, event.card);
        if (event.card === "contact") return null;
        const [target, second] = event.targets.map((seat) => names[seat]);
        return say(event.card, { name: names[event.seat], target, second });
      }
      case "asked":
        this.#asked = cardName(event.card);
        return say(event.hit ? "asked.hit" : "asked.miss", { ...parties(event, names), card: this.#asked });
      case "exchanged":
        if (event.cause !== "gift" && event.cause !== "contact") return null;
        return say(`exchanged.${event.cause}`, { ...parties(event, names), card: this.#asked });
      case "buried":
        return event.cause === "interview"
          ? say("buried", { name: names[event.seat], count: event.count })
          : null;
      case "round_ended":
        return [verdict(event.result), reason(event.result, names), scoring(event.result, names)].join(" ");
      case "ended":
        return say("ended", { names: listOf(event.winners.map((seat) => names[seat])) });
      default:
        return null;
    }
  }
}

/** @type {(event: {seat: number, target: number}, names: string[]) => {name: string, target: string}} */
const parties = ({ seat, target }, names) => ({ name: names[seat], target: names[target] });

/** @param {import("./types.js").RoundResult} result */
export const verdict = (result) => t("urisai.result.winner", { team: teamName(result.winner) });

/** @type {(result: import("./types.js").RoundResult, names: string[]) => string} */
export const reason = ({ holder }, names) =>
  holder === null ? t("urisai.result.ran_out") : t("urisai.result.pair", { name: names[holder] });

/** @type {(result: import("./types.js").RoundResult, names: string[]) => string} */
export const scoring = ({ scorers }, names) =>
  scorers.length === 0
    ? t("urisai.result.nobody")
    : t(scorers.length === 1 ? "urisai.result.scorer" : "urisai.result.scorers", {
        names: listOf(scorers.map((seat) => names[seat])),
      });

/**
 * @param {GameEvent} event
 * @param {number | null} me
 * @param {string[]} names
 * @returns {Note | null}
 */
export function noteOn(event, me, names) {
  if (event.type === "exchanged" && event.gave && event.got) {
    const [other, gave, got] =
      event.seat === me ? [event.target, event.gave, event.got] : [event.seat, event.got, event.gave];
    return {
      cause: event.cause,
      title: t("urisai.note.exchanged", { name: names[other] }),
      groups: [
        { label: t("urisai.note.gave"), cards: gave },
        { label: t("urisai.note.got"), cards: got },
      ],
    };
  }
  if (!("cards" in event) || !event.cards?.length) return null;
  const groups = [{ cards: event.cards }];
  switch (event.type) {
    case "spied":
      return {
        cause: "spy",
        title: t("urisai.note.spied", { name: names[event.target] }),
        groups: [{ cards: [...event.cards].sort(byKind) }],
      };
    case "peeked":
      return { cause: "interview", title: t("urisai.note.peeked"), groups };
    case "buried":
      return { cause: event.cause, title: t(`urisai.note.buried.${event.cause}`), groups };
    case "drew":
      return event.cause === "turn" ? null : { cause: event.cause, title: t("urisai.note.drew"), groups };
    default:
      return null;
  }
}

/** @param {Card[]} cards */
const cardList = (cards) => listOf(cards.map(cardName));

/**
 * What a screen reader should say of an event's secrets, if it has any for this seat.
 * @param {GameEvent} event
 * @param {Note | null} note
 */
export function privateWords(event, note) {
  if (note) {
    const groups = note.groups.map(({ label, cards }) =>
      label ? `${label}: ${cardList(cards)}` : cardList(cards),
    );
    return [note.title, ...groups].join(". ");
  }
  return event.type === "drew" && event.cards ? `${t("urisai.note.drew")}: ${cardList(event.cards)}` : null;
}
