// Asks the player for each part of a move, in the hand, on the seats or in the tray, and sends it when it is whole.

import { el } from "../lib/dom.js";
import { afterPaint } from "../lib/paint.js";
import { t } from "../lib/text.js";
import { shake } from "../table/overlay.js";
import { Sender } from "../table/sender.js";
import { playSound } from "../table/sound.js";
import { cardFace, cardLabel, cardMark, cardName } from "./art.js";
import { CONFIRM, Draft, pathsTo } from "./draft.js";
import { confirmation, promptFor, question } from "./prompts.js";
import { takeOut } from "./stage.js";

/** @import { Pick } from "./draft.js" */
/** @import { Held } from "./stage.js" */
/** @import { Card, State } from "./types.js" */

/** @type {(held: Held) => Pick} */
const inHand = ({ card, key }) => ({ kind: "hand", value: card, slot: key });

export class Chooser {
  #state = /** @type {State} */ ({});
  #draft = new Draft([]);
  #position = "";
  #table;
  #host;
  #sender;
  #redraw;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {import("../board.js").Host} host
   * @param {() => void} redraw
   */
  constructor(table, host, redraw) {
    this.#table = table;
    this.#host = host;
    this.#redraw = redraw;
    this.#sender = new Sender(host, ({ message }) => {
      redraw();
      this.#explain(message);
    });
  }

  get isBegun() {
    return this.#draft.picks.length > 0;
  }

  /** A choice in progress survives talk and arrivals, but not a move. @param {State} state */
  observe(state) {
    const { round, discard, pending, legal } = state.view;
    const position = [round, discard.length, pending?.action, legal.length].join();
    if (position !== this.#position) this.#draft = new Draft(legal);
    this.#position = position;
    this.#state = state;
    this.#sender.observe(position);
  }

  /** @param {State} state as drawn */
  render(state) {
    this.#ask(state);
    this.#table.seats.pick(this.#isChoosing(state) ? this.#seatPicking() : null);
  }

  /** @param {State} state */
  #ask(state) {
    const { prompt, tray } = this.#table;
    const choosing = this.#isChoosing(state);
    const asked = choosing ? question(this.#draft, state) : null;
    if (this.#sender.sending) prompt.set(t("urisai.prompt.sending"));
    else prompt.set(asked ?? promptFor(state), choosing ? "turn" : "waiting");
    const begun = this.isBegun;
    const onCancel = begun ? () => this.#cancel() : null;
    tray.show(
      asked === null ? null : { title: asked, options: this.#options(state), onCancel, focus: !begun },
    );
  }

  /**
   * @param {Held} held
   * @param {State} state as drawn
   * @returns {import("../table/hand.js").HandCard}
   */
  cardLook(held, state) {
    const draft = this.#draft;
    const choosing = this.#isChoosing(state);
    const picked = choosing && draft.has(inHand(held));
    const wanted = draft.choices().some(({ kind, value }) => kind === "hand" && value === held.card);
    const asked = choosing && draft.awaited === "hand" && !picked;
    const look = asked ? (wanted ? "playable" : "blocked") : "idle";
    const label = cardLabel(held.card) + (look === "blocked" ? `. ${t("urisai.blocked")}` : "");
    return { key: held.key, face: () => cardFace(held.card), label, look, picked: Number(picked) };
  }

  /** @param {Held} held @param {boolean} touched */
  tapCard(held, touched) {
    if (this.#sender.sending) return;
    if (this.#draft.accepts(inHand(held)))
      return touched && !this.isBegun ? this.#begin(held) : this.#tap(inHand(held));
    const button = this.#table.hand.card(held.key);
    if (button) shake(button);
    const code = this.#state.guide?.blocked[held.card] ?? "not_your_turn";
    const giftFirst = this.#draft.picks[0]?.value === "gift";
    this.#explain(t(giftFirst ? "urisai.prompt.seat_first" : `urisai.refusal.${code}`));
  }

  /**
   * What one taps to make a move, as far as it is on show.
   * @param {string} action
   * @param {Held[]} held
   */
  partsOf(action, held) {
    const { hand, seats, tray, arena } = this.#table;
    // Of two alike, the one that the player has already tapped.
    const spare = [...held].sort((a, b) => +this.#draft.has(inHand(b)) - +this.#draft.has(inHand(a)));
    return pathsTo(action)[0].map(({ kind, value }) => {
      if (kind === "seat") return seats.plate(Number(value));
      if (kind === "hand") return hand.card(takeOut(spare, /** @type {Card} */ (value))?.key ?? "");
      const offered = `[data-card="${value}"]`;
      const card = tray.element.querySelector(offered) ?? arena.querySelector(`.uri-slip ${offered}`);
      return card?.closest("button") ?? card;
    });
  }

  /** @param {State} state */
  #isChoosing(state) {
    return state.view.legal.length > 0 && !this.#sender.sending && !state.replay;
  }

  /** @param {string} why */
  #explain(why) {
    playSound("refuse");
    if (this.#table.tray.element.hidden) this.#table.prompt.explain(why);
    else this.#host.toast(why);
  }

  #seatPicking() {
    /** @param {Pick[]} picks */
    const seatsIn = (picks) => picks.filter(({ kind }) => kind === "seat").map(({ value }) => Number(value));
    const picked = seatsIn(this.#draft.picks);
    return {
      seats: [...seatsIn(this.#draft.choices()), ...picked],
      picked,
      onPick: (/** @type {number} */ seat) => this.#tap({ kind: "seat", value: String(seat) }),
    };
  }

  /** The tray's buttons. @param {State} state */
  #options(state) {
    const draft = this.#draft;
    const { peek } = state.view;
    if (draft.awaited === "offer" && peek.length === 0)
      return draft.choices().map((pick) => this.#askButton(pick));
    const offers = peek.map((card, index) => this.#offerButton(card, `offer-${index}`));
    const ready = draft.awaited === "confirm";
    if (!ready && offers.length === 0) return [];
    const props = {
      class: "button primary uri-confirm",
      disabled: !ready,
      ...this.#picks(CONFIRM, "confirm"),
    };
    return [...offers, el("button", props, confirmation(draft, state))];
  }

  /** @param {Pick} pick */
  #askButton(pick) {
    const card = /** @type {Card} */ (pick.value);
    const props = { class: "button uri-ask", ...this.#picks(pick, `ask-${card}`) };
    return el("button", props, cardMark(card), t("urisai.ask.for", { card: cardName(card) }));
  }

  /** @param {Card} card @param {string} slot */
  #offerButton(card, slot) {
    /** @type {Pick} */
    const pick = { kind: "offer", value: card, slot };
    return el(
      "button",
      { class: "uri-offer", "aria-pressed": this.#draft.has(pick), ...this.#picks(pick, slot) },
      cardFace(card),
    );
  }

  /** The attributes of a button that makes a pick. @param {Pick} pick @param {string} key */
  #picks(pick, key) {
    return { type: "button", "data-key": key, onclick: () => this.#tap(pick) };
  }

  /**
   * A move's first card shows as chosen at once, with the question that follows. Lighting the seats takes a
   * slow phone another frame. No finger gets to them sooner, but a key can.
   * @param {Held} held
   */
  #begin(held) {
    const { hand, signal } = this.#table;
    this.#draft.tap(inHand(held));
    playSound("pick");
    hand.choose(held.key);
    this.#ask(this.#state);
    afterPaint(() => signal.aborted || this.#goOn());
  }

  /** @param {Pick} pick */
  #tap(pick) {
    if (this.#sender.sending) return;
    this.#draft.tap(pick);
    const { action } = this.#draft;
    if (action) {
      this.#draft.cancel();
      this.#sender.send([action]);
    }
    playSound("pick");
    this.#goOn();
  }

  #cancel() {
    this.#draft.cancel();
    this.#goOn();
  }

  #goOn() {
    this.#redraw();
    this.#moveFocus();
  }

  /** To whatever is asked for next, so that a whole move is a few presses of Enter. */
  #moveFocus() {
    const { tray, seats, hand } = this.#table;
    const [next] = this.#draft.choices();
    let target = null;
    if (next?.kind === "seat") target = seats.plate(Number(next.value)).querySelector("button");
    else if (next?.kind === "offer") target = tray.element.querySelector("button");
    else if (next?.kind === "confirm") target = tray.element.querySelector(".uri-confirm");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    else if (!hand.element.contains(document.activeElement)) hand.focus();
  }
}
