// One device passed round: between two people's hands, the screen shows neither.

import { button, region } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { seatAvatar } from "../room/person.js";
import { pause } from "../table/queue.js";

/** Time to see the card that one drew, or to call late, before the hand is put away. */
const LAST_LOOK_MS = 1_500;

export class Cover {
  element = el("div", { class: "cover", hidden: true });
  /** The member who said that they hold the device. @type {number | null} */
  #holder = null;
  #passing = false;
  #destroyed = false;
  #session;
  #settled;
  #redraw;

  /** @param {import("../net/session.js").Session} session @param {() => Promise<void>} settled */
  constructor(session, settled) {
    this.#session = session;
    this.#settled = settled;
    this.#redraw = region(
      this.element,
      () => [this.#next.member, this.#next.name, Boolean(this.#onTurn)],
      () => this.#draw(),
    );
  }

  /** True also for the moment between the new holder's tap and the arrival of their hand. */
  get hidesHand() {
    const { state, ownSeats, member } = this.#session;
    if (ownSeats.length < 2 || state.status !== "playing") return false;
    return this.#holder !== member || state.you?.member !== member;
  }

  update() {
    const covering = this.hidesHand;
    const appearing = covering && this.element.hidden;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = !covering;
    if (covering) this.#redraw();
    // The heading and not the button, which a key still held by the last player would press.
    if (appearing) this.element.querySelector("h2")?.focus();
    else if (hadFocus && !covering) this.element.parentElement?.focus();
  }

  /** Put the hand away, in its own time, if another of this device's players is to move. */
  async passIfDue() {
    if (this.#passing || !this.#dueElsewhere) return;
    this.#passing = true;
    await this.#settled();
    await pause(LAST_LOOK_MS);
    // Something new to read may have come meanwhile.
    await this.#settled();
    this.#passing = false;
    if (this.#destroyed || !this.#dueElsewhere) return;
    this.#holder = null;
    this.#session.refresh();
  }

  destroy() {
    this.#destroyed = true;
  }

  get #onTurn() {
    return this.#session.ownSeats.find((seat) => seat.seat === this.#session.state.view?.turn);
  }

  get #next() {
    const { ownSeats, state } = this.#session;
    return ownSeats.find((seat) => seat.seat >= (state.view?.turn ?? 0)) ?? ownSeats[0];
  }

  get #dueElsewhere() {
    const due = this.#onTurn;
    return this.#session.ownSeats.length > 1 && due !== undefined && due.member !== this.#holder;
  }

  #draw() {
    const seat = this.#next;
    const name = seat.name ?? "";
    const reveal = () => {
      this.#holder = seat.member;
      this.#session.show(seat.member);
    };
    return el(
      "div",
      { class: "cover-words" },
      seatAvatar(seat),
      el("h2", { tabindex: -1 }, t(this.#onTurn ? "cover.turn" : "cover.pass", { name })),
      el("p", null, t("cover.note", { name })),
      button(t("cover.reveal"), { look: "gold large", icon: "eye", onclick: reveal }),
    );
  }
}
