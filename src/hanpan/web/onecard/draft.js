// A play that takes more than one tap to choose: several cards of a rank, a suit to name, or both.
// It lives only in the page until it is whole, so cancelling leaves nothing half done.

import { suitOf } from "./cards.js";

/** @import { State } from "./types.js" */

export class Draft {
  /** The player has called while choosing, so the call goes with the play. */
  calling = false;
  #followers;
  #keepsTurnOpen;
  #namesSuit;
  #handSize;
  #playsOn;

  /**
   * @param {string} first a playable card
   * @param {State} state
   */
  constructor(first, { view, guide, rules }) {
    /** In the order that they will be laid. */
    this.cards = [first];
    this.#followers = guide?.then[first] ?? [];
    this.#keepsTurnOpen = guide?.then[first] !== undefined;
    this.#namesSuit = !view.legal.includes(first);
    this.#handSize = view.hand.length;
    this.#playsOn = Boolean(rules.play_on);
    /** More cards may still be added. */
    this.gathering = this.#followers.length > 0;
  }

  /** The cards that could be added. */
  get spare() {
    return this.gathering ? this.#followers.filter((card) => !this.cards.includes(card)) : [];
  }

  get leavesOneCard() {
    return this.#handSize - this.cards.length === 1;
  }

  /** Nobody is asked to name a suit for a card that ends the game. */
  get needsSuit() {
    return this.#namesSuit && (this.#playsOn || this.cards.length < this.#handSize);
  }

  /**
   * Put a card back. The others only follow the first, so without it there is no draft.
   * @param {string} card
   */
  without(card) {
    if (card === this.cards[0]) return null;
    this.cards = this.cards.filter((each) => each !== card);
    this.gathering = true;
    return this;
  }

  /**
   * @param {string} [suit] the one named
   * @returns {string[]}
   */
  actions(suit) {
    const plays = this.cards.map((card) => (this.#namesSuit ? `${card}/${suit ?? suitOf(card)}` : card));
    const call = this.calling && this.leavesOneCard ? ["call"] : [];
    const pass = this.#keepsTurnOpen && this.cards.length < this.#handSize ? ["pass"] : [];
    return [...plays, ...call, ...pass];
  }
}
