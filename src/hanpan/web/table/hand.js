// The player's own cards: one tab stop, with the arrow keys moving along it.

import { el, fill, setProps } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { fanOut } from "./fan.js";

/**
 * @typedef {object} HandCard
 * @property {string} key unique in the hand; a card that keeps its key keeps its element and slides
 * @property {() => import("../lib/dom.js").Child} face called once for each key
 * @property {string} label for screen readers
 * @property {"playable" | "blocked" | "idle"} look a card can be tapped whatever its look
 * @property {number} [picked] its place among the chosen cards, from 1
 * @property {boolean} [arriving] still in flight: unseen, but already in place
 */

/**
 * @typedef {object} HandOptions
 * @property {(key: string, touched: boolean) => void} onTap `touched` by a finger or the mouse, not by a key
 * @property {boolean} [overlap] false for cards whose whole face must be read
 */

/** @type {Record<string, (index: number, count: number) => number>} */
const KEY_MOVES = {
  ArrowLeft: (index, count) => (index + count - 1) % count,
  ArrowRight: (index, count) => (index + 1) % count,
  Home: () => 0,
  End: (_, count) => count - 1,
};

/** @param {HTMLElement} button @param {number | "" | null} badge a number, a tick, or not chosen */
function showPicked(button, badge) {
  setProps(button, { "aria-pressed": badge === null ? null : true });
  setProps(/** @type {HTMLElement} */ (button.firstChild), { "data-picked": badge });
}

export class Hand {
  #fan = el("div", { class: "hand-fan" });
  element = el(
    "div",
    { class: "hand", role: "toolbar", "aria-label": t("table.hand"), tabindex: -1 },
    this.#fan,
  );
  /** @type {Map<string, HTMLButtonElement>} in the order shown */
  #buttons = new Map();
  #room = { width: 0, height: 0, widest: 0 };
  #options;

  /**
   * @param {HTMLElement} root
   * @param {HandOptions} options
   * @param {AbortSignal} signal
   */
  constructor(root, options, signal) {
    this.#options = options;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
    const resizes = new ResizeObserver(() => this.#measure());
    resizes.observe(root);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /** @param {HandCard[] | null} cards null for a spectator */
  render(cards) {
    this.element.hidden = cards === null;
    this.element.parentElement?.toggleAttribute("data-handless", cards === null);
    const numbered = cards?.some((card) => card.picked === 2) ?? false;
    const before = [...this.#buttons.values()];
    const focused = before.findIndex((button) => button === document.activeElement);
    this.#buttons = new Map((cards ?? []).map((card) => [card.key, this.#draw(card, numbered)]));
    const buttons = [...this.#buttons.values()];
    for (const button of before) if (!buttons.includes(button)) button.remove();
    buttons.forEach((button, index) => {
      if (this.#fan.children[index] !== button)
        this.#fan.insertBefore(button, this.#fan.children[index] ?? null);
    });
    if (this.#room.width === 0) this.#measure();
    else this.#arrange();

    if (focused >= 0) {
      const heir = before[focused].isConnected
        ? before[focused]
        : buttons[Math.min(focused, buttons.length - 1)];
      (heir ?? this.element).focus({ preventScroll: true });
    } else {
      this.#makeTabStop(buttons.find((button) => button.dataset.look === "playable") ?? buttons[0]);
    }
  }

  /** @param {string} key */
  card(key) {
    return this.#buttons.get(key);
  }

  /** Take a card out of sight, and leave the rest as they lie until the next `render`. @param {string} key */
  lift(key) {
    this.card(key)?.toggleAttribute("data-arriving", true);
  }

  /** Show a card as chosen, and leave the rest as they lie until the next `render`. @param {string} key */
  choose(key) {
    const button = this.card(key);
    if (button) showPicked(button, "");
  }

  focus() {
    ([...this.#buttons.values()].find((button) => button.tabIndex === 0) ?? this.element).focus({
      preventScroll: true,
    });
  }

  /** @param {HandCard} card @param {boolean} numbered the chosen cards show their order */
  #draw({ key, face, label, look, picked, arriving = false }, numbered) {
    const onclick = (/** @type {MouseEvent} */ click) => this.#options.onTap(key, click.detail > 0);
    const button =
      this.#buttons.get(key) ??
      el(
        "button",
        { type: "button", class: "hand-card", "data-card": key, onclick },
        el("span", { class: "hand-face", "aria-hidden": true }),
      );
    const picture = /** @type {HTMLElement} */ (button.firstChild);
    if (!picture.firstChild) fill(picture, face());
    showPicked(button, picked ? (numbered ? picked : "") : null);
    return setProps(button, { "aria-label": label, "data-look": look, "data-arriving": arriving });
  }

  /** The style sheet says how tall the hand may grow, and gives the widest card as the fan's font size. */
  #measure() {
    this.#room = {
      width: this.#fan.clientWidth,
      height: parseFloat(getComputedStyle(this.element).maxHeight),
      widest: parseFloat(getComputedStyle(this.#fan).fontSize),
    };
    this.#arrange();
  }

  #arrange() {
    if (!this.#room.width) return;
    const fan = fanOut(this.#buttons.size, { ...this.#room, overlap: this.#options.overlap ?? true });
    setProps(this.#fan, {
      "data-rows": fan.rows,
      style: { height: `${fan.height}px`, "--card-width": `${fan.cardWidth}px`, "--step": `${fan.step}px` },
    });
    this.element.classList.toggle("scrolls", fan.height > this.#room.height);
    [...this.#buttons.values()].forEach((button, index) => {
      const { x, y } = fan.places[index];
      button.style.transform = `translate(${x}px, ${y}px)`;
    });
  }

  /** @param {unknown} stop */
  #makeTabStop(stop) {
    if (stop === this.element) return;
    for (const button of this.#buttons.values())
      if ((button.tabIndex === 0) !== (button === stop)) button.tabIndex = button === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const buttons = [...this.#buttons.values()];
    const index = buttons.findIndex((button) => button === event.target);
    if (index < 0 || event.altKey || !(event.key in KEY_MOVES)) return;
    event.preventDefault();
    buttons[KEY_MOVES[event.key](index, buttons.length)].focus();
  }
}
