// A choice in the middle of a move. It lies over the prompt and grows upwards, so that the hand and
// the buttons under it stay in reach. Nothing is sent until the choice is made.

import { el, fill, refill } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { afterPaint } from "../lib/paint.js";
import { t } from "../lib/text.js";

/**
 * @typedef {object} Choice
 * @property {string} title
 * @property {HTMLElement[]} [options] buttons; one with a `data-key` keeps the focus when shown again
 * @property {(() => void) | null} onCancel null for a choice that the rules do not let the player back out of
 * @property {boolean} [focus] false leaves the focus alone, for a choice that is made in the hand
 */

export const CANCEL = '.tray [data-key="cancel"]';

export class Tray {
  element = el("div", { class: "tray ringed", role: "group", hidden: true });
  /** @type {Choice | null} */
  #choice = null;
  /** @type {Element | null} */
  #opener = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape" && !document.querySelector("dialog[open]")) this.#choice?.onCancel?.();
    };
    document.addEventListener("keydown", onKey, { signal });
    // For whatever must sit on top of it, which seldom shows: the tray does not wait for that layout.
    const noteHeight = () =>
      this.element.parentElement?.style.setProperty("--tray-height", `${this.element.offsetHeight}px`);
    const resizes = new ResizeObserver(() => afterPaint(noteHeight));
    resizes.observe(this.element);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /**
   * Safe to call at every render: the focus moves only when the title changes.
   * @param {Choice | null} choice null closes the tray
   */
  show(choice) {
    const previous = this.#choice;
    this.#choice = choice;
    if (!choice) return this.#close();
    const { title, options = [], onCancel, focus = true } = choice;
    if (!previous) this.#opener = document.activeElement;
    this.element.hidden = false;
    this.element.setAttribute("aria-label", title);
    this.element.classList.toggle("with-options", options.length > 0);
    refill(
      this.element,
      el("p", { class: "tray-title" }, title),
      options.length > 0 && el("div", { class: "tray-options" }, options),
      onCancel && iconButton("close", t("table.cancel"), { onclick: onCancel, "data-key": "cancel" }),
    );
    if (focus && title !== previous?.title) options[0]?.focus({ preventScroll: true });
  }

  #close() {
    const hadFocus = this.element.contains(document.activeElement);
    fill(this.element).hidden = true;
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
  }
}
