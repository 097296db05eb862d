// Events as lines of the log.

import { icon } from "../lib/icons.js";
import { listOf, t } from "../lib/text.js";
import { cardBack, cardFace } from "./art.js";
import { trickIcon } from "./effects.js";
import { cardName, namesOf, suitName } from "./words.js";

/** @import { GameEvent } from "../board.js" */
/** @import { LogLine } from "../table/log.js" */
/** @import { State } from "./types.js" */

/** @type {(text: string, mark: import("../lib/icons.js").IconName) => LogLine} */
const headline = (text, mark) => ({ text, mark: () => icon(mark), strong: true });

/**
 * @param {GameEvent} event
 * @param {State} state
 * @returns {LogLine[]}
 */
export function linesFor(event, state) {
  const name = state.seats[event.seat]?.name ?? "";
  /** @type {(key: string, params?: import("../lib/text.js").Params) => string} */
  const say = (key, params) => t(`onecard.log.${key}`, { name, count: event.count, ...params });

  switch (event.type) {
    case "started": {
      const card = event.discard[event.discard.length - 1];
      return [{ text: say("started", { card: cardName(card) }), mark: () => cardFace(card) }];
    }
    case "played": {
      const kind = event.cancelled ? "defended" : event.attack ? "attacked" : event.suit ? "named" : "played";
      const params = {
        card: cardName(event.card),
        count: event.cancelled || event.attack,
        suit: event.suit && suitName(event.suit),
      };
      return [{ text: say(kind, params), mark: () => cardFace(event.card) }];
    }
    case "drew": {
      const kind = event.count < event.owed ? "short" : event.cause;
      const cards = event.cards?.map(cardName);
      const seen = cards && kind !== "short" ? ".seen" : "";
      return [
        {
          text: say(`drew.${kind}${seen}`, { owed: event.owed, cards: listOf(cards ?? []) }),
          mark: cardBack,
        },
      ];
    }
    case "passed":
      // The pass that closes a play is part of that play, as far as anyone at the table can see.
      return event.step === "laying" ? [] : [{ text: say(`passed.${event.step}`) }];
    case "skipped":
      return [
        { text: say("skipped", { names: namesOf(state, event.skipped) }), mark: () => trickIcon("skip") },
      ];
    case "reversed":
      return [
        { text: say(event.direction > 0 ? "clockwise" : "anticlockwise"), mark: () => trickIcon("reverse") },
      ];
    case "went_again":
      return [{ text: say("went_again"), mark: () => trickIcon("again") }];
    case "reshuffled":
      return [{ text: say("reshuffled") }];
    case "called":
      return [headline(say("called"), "chat")];
    case "went_bankrupt":
      return [headline(say("went_bankrupt"), "close")];
    case "caught":
      return [headline(say("caught", { target: state.seats[event.target].name }), "eye")];
    case "went_out":
      return [headline(say("went_out", { place: t(`onecard.place.${event.place}`) }), "check")];
    case "ended":
      return [headline(say(`ended.${event.reason}`, { names: namesOf(state, event.winners) }), "crown")];
    default:
      return [];
  }
}
