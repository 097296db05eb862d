// Slips of paper that show a secret as it happens: a spied hand, or the cards that went and came.

import { el } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { cardFace } from "./art.js";
import { noteGroups } from "./notebook.js";

const FLEETING_MS = 6000;

export class Slips {
  element = el("div", { class: "uri-slips" });
  whispers = el("div", { class: "sr-only uri-whispers", "aria-live": "polite" });
  /** @type {{slip: HTMLElement, fleeting: boolean}[]} */
  #unshown = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  #returnFocus;

  /** @param {() => void} returnFocus */
  constructor(returnFocus) {
    this.#returnFocus = returnFocus;
  }

  /**
   * It appears at the next `show`, and stays until it is closed or the player begins a move.
   * @param {import("./story.js").Note} note
   * @param {{fleeting?: boolean}} [how] a `fleeting` one goes by itself, since the notebook has it too
   */
  add(note, { fleeting = false } = {}) {
    const cards = el("div", { class: "uri-slip-cards" }, note.groups[0].cards.map(cardFace));
    const slip = el(
      "section",
      { class: "uri-slip", "aria-label": note.title },
      el(
        "p",
        { class: "uri-slip-title" },
        el("b", null, note.title),
        el("span", { class: "badge" }, t("urisai.note.private")),
      ),
      note.groups.length === 1 ? cards : el("div", { class: "uri-slip-lines" }, noteGroups(note)),
      iconButton("close", t("urisai.note.close"), { onclick: () => this.#remove(slip) }),
    );
    this.#unshown.push({ slip, fleeting });
  }

  /** Call once the cards have landed, so that a slip neither hides their flight nor gives it away. */
  show() {
    for (const { slip, fleeting } of this.#unshown.splice(0)) {
      this.element.append(slip);
      if (fleeting) setTimeout(() => this.#remove(slip), FLEETING_MS);
    }
  }

  /**
   * Tell a screen reader a secret, without leaving it on the page to be read again.
   * @param {string} text
   */
  whisper(text) {
    const line = el("p", null, text);
    this.whispers.append(line);
    setTimeout(() => line.remove(), FLEETING_MS);
  }

  /** Close those that are showing. */
  clear() {
    for (const slip of [...this.element.children]) this.#remove(slip);
  }

  /** @returns {Promise<void>} once no slip is showing */
  async read() {
    if (this.element.hasChildNodes()) await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  /** @param {Element} slip */
  #remove(slip) {
    if (slip.contains(document.activeElement)) this.#returnFocus();
    slip.remove();
    if (!this.element.hasChildNodes()) for (const resume of this.#waiting.splice(0)) resume();
  }
}
