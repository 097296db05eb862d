// Where on each game's board the next tap of a move goes.

import { Draft } from "../urisai/draft.js";

/** @typedef {(board: Element, actions: string[]) => Element | null} Finder the first action is the one advised */

/** @type {Record<string, string>} */
const ONECARD_BUTTONS = { draw: ".oc-stock", call: ".oc-call", catch: ".oc-catch" };

/** @type {Finder} */
const onecard = (board, [action]) =>
  board.querySelector(ONECARD_BUTTONS[action] ?? `.hand-card[data-card="${action}"]`);

/** @param {import("../urisai/draft.js").Pick} pick */
const selectorOf = ({ kind, value }) =>
  ({
    hand: `.hand-card[data-card^="${value}#"]`,
    seat: `.seat[data-seat="${value}"] .seat-pick`,
    offer: `.tray [data-card="${value}"]`,
    confirm: ".uri-confirm",
  })[kind];

/** A move takes several taps. Once those made so far lead elsewhere, the way on is to cancel them. @type {Finder} */
function urisai(board, actions) {
  const pressed = [...board.querySelectorAll('[aria-pressed="true"]')];
  for (const { steps } of new Draft(actions).paths) {
    const choices = steps.map((pick) =>
      [...board.querySelectorAll(selectorOf(pick))].map((node) => node.closest("button")),
    );
    const made = choices.slice(0, pressed.length);
    if (pressed.every((button) => made.some((buttons) => buttons.some((each) => each === button))))
      return choices[pressed.length]?.[0] ?? null;
  }
  return board.querySelector('.tray [data-key="cancel"]');
}

/** @type {Record<string, Finder>} */
export const FINDERS = { onecard, urisai };
