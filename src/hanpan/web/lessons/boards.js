// What a lesson must know of each game's board.

import { ACTION_CARDS, CHARACTERS, cardMark, cardName } from "../urisai/art.js";
import { Draft } from "../urisai/draft.js";

/**
 * @typedef {object} Knowledge
 * @property {(board: Element, actions: string[]) => Element | null} nextTap the first action is the one advised
 * @property {(name: string) => Element | undefined} [picture] of a card that the guide names
 * @property {(board: Element) => void} [tidy] put away what has been read
 */

export const CANCEL = '.tray [data-key="cancel"]';

/** @type {Record<string, string>} */
const ONECARD_BUTTONS = { draw: ".oc-stock", call: ".oc-call", catch: ".oc-catch" };

/** @type {Knowledge} */
const onecard = {
  nextTap: (board, [action]) =>
    board.querySelector(ONECARD_BUTTONS[action] ?? `.hand-card[data-card="${action}"]`),
};

/** @param {import("../urisai/draft.js").Pick} pick */
const selectorOf = ({ kind, value }) =>
  ({
    hand: `.hand-card[data-card^="${value}#"]`,
    seat: `.seat[data-seat="${value}"] .seat-pick`,
    offer: `.tray [data-card="${value}"]`,
    confirm: ".uri-confirm",
  })[kind];

/** @type {Knowledge} */
const urisai = {
  /** A move takes several taps. Once those made so far lead elsewhere, the way on is to cancel them. */
  nextTap(board, actions) {
    const pressed = [...board.querySelectorAll('[aria-pressed="true"]')];
    for (const { steps } of new Draft(actions).paths) {
      const choices = steps.map((pick) =>
        [...board.querySelectorAll(selectorOf(pick))].map((node) => node.closest("button")),
      );
      const made = choices.slice(0, pressed.length);
      if (pressed.every((button) => made.some((buttons) => buttons.some((each) => each === button))))
        return choices[pressed.length]?.[0] ?? null;
    }
    return board.querySelector(CANCEL);
  },

  picture(name) {
    const card = [...CHARACTERS, ...ACTION_CARDS].find((each) => cardName(each) === name);
    return card && cardMark(card);
  },

  tidy(board) {
    for (const close of board.querySelectorAll(".uri-slip button"))
      if (close instanceof HTMLElement) close.click();
  },
};

/** @type {Record<string, Knowledge>} */
export const BOARDS = { onecard, urisai };
