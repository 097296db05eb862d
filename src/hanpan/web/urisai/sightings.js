// Where one player last saw each of the three characters: the part of the notebook that shows on the seats.

import { CHARACTERS } from "./art.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {number | "stock"} Place */

/**
 * @typedef {object} Sighting
 * @property {Place} place
 * @property {boolean} sure false once the card may have left unseen
 * @property {number} above in the stock: at least this many cards lie on top of it
 */

export class Sightings {
  /** @type {Map<Card, Sighting>} */
  known = new Map();
  /** How many cards were left when the last round ended. */
  stockAtEnd = 0;
  #stockSize = 0;
  /** @type {Card[]} */
  #asked = [];

  /** @param {Place} place */
  at(place) {
    return [...this.known]
      .filter(([, seen]) => seen.place === place)
      .map(([card, { sure }]) => ({ card, sure }));
  }

  /** @param {import("./types.js").GameEvent} event as this player saw it */
  follow(event) {
    switch (event.type) {
      case "round_started":
        this.known.clear();
        this.#stockSize = event.stock_size;
        break;
      case "round_ended":
        this.stockAtEnd = this.#stockSize;
        break;
      case "dealt":
        this.#see(event.cards, event.seat);
        break;
      case "spied":
        if (event.cards) this.#ruleOut(CHARACTERS, event.target);
        this.#see(event.cards, event.target);
        break;
      case "asked":
        this.#asked = [event.card];
        if (event.hit) this.#see(this.#asked, event.target);
        else this.#ruleOut(this.#asked, event.target);
        break;
      case "exchanged":
        this.#exchange(event);
        break;
      case "peeked":
        this.#lift(event.count);
        break;
      case "drew":
        if (event.cause !== "interview") this.#lift(event.count);
        this.#see(event.cards, event.seat);
        break;
      case "buried":
        if (event.cause === "comeback") this.#move(this.#heldBy(event.seat), "stock");
        this.#see(event.cards, "stock");
        this.#stockSize += event.count;
    }
  }

  /** @param {import("./types.js").Exchanged} event */
  #exchange({ seat, target, cause, gave, got }) {
    const [mine, theirs] = [this.#heldBy(seat), this.#heldBy(target)];
    if (cause === "mediate") {
      this.#move(mine, target);
      this.#move(theirs, seat);
    } else if (!gave) {
      for (const seen of cause === "contact" ? mine : [...mine, ...theirs]) seen.sure = false;
    }
    if (cause === "contact") this.#see(this.#asked, seat);
    this.#see(gave, target);
    this.#see(got, seat);
  }

  /** @param {Place} place */
  #heldBy(place) {
    return [...this.known.values()].filter((seen) => seen.place === place);
  }

  /**
   * @param {Sighting[]} sightings
   * @param {Place} place
   */
  #move(sightings, place) {
    for (const seen of sightings) Object.assign(seen, { place, above: this.#stockSize });
  }

  /**
   * @param {Card[] | null} cards
   * @param {Place} place
   */
  #see(cards, place) {
    for (const card of cards ?? []) {
      if (CHARACTERS.includes(card)) this.known.set(card, { place, sure: true, above: this.#stockSize });
    }
  }

  /**
   * @param {Card[]} cards
   * @param {number} seat
   */
  #ruleOut(cards, seat) {
    for (const card of cards) if (this.known.get(card)?.place === seat) this.known.delete(card);
  }

  /** @param {number} count cards that come off the top of the stock */
  #lift(count) {
    this.#stockSize -= count;
    for (const seen of this.#heldBy("stock")) {
      seen.above -= count;
      if (seen.above < 0) seen.sure = false;
    }
  }
}
