// An arrow at the thing to tap, and a dashed line round the thing to look at. Both follow the board as it changes.

import { el, fill, setProps, svg } from "../lib/dom.js";
import { t } from "../lib/text.js";

const ARROW = "M13 3h14v15h9L20 37 4 18h9z";
const ARROW_PX = 38;

export class Pointer {
  #arrow = el(
    "div",
    { class: "lesson-arrow", hidden: true },
    svg("svg", { viewBox: "0 0 40 40", "aria-hidden": true }, svg("path", { d: ARROW })),
  );
  #words = el("p", { class: "sr-only", "aria-live": "polite" });
  element = el("div", null, this.#arrow, this.#words);
  /** @type {Element | null} */
  target = null;
  /** @type {Element | null} */
  #subject = null;
  /** @type {{tap?: () => Element | null, look?: string}} */
  #aim = {};
  #frame = 0;
  #stage;
  #onMoved;

  /**
   * @param {HTMLElement} stage
   * @param {(target: Element) => void} onMoved the arrow has gone to something else
   * @param {AbortSignal} left
   */
  constructor(stage, onMoved, left) {
    this.#stage = stage;
    this.#onMoved = onMoved;
    const follow = () => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => this.#draw());
    };
    const attributeFilter = ["aria-pressed", "class", "data-arriving", "hidden", "style"];
    new MutationObserver(follow).observe(stage, { subtree: true, childList: true, attributeFilter });
    for (const type of ["transitionend", "animationend"]) stage.addEventListener(type, follow);
    stage.addEventListener("scroll", follow, { capture: true });
    addEventListener("resize", follow, { signal: left });
  }

  /** @param {{tap?: () => Element | null, look?: string}} aim `look` is a selector */
  aim(aim) {
    this.#aim = aim;
    this.#draw();
  }

  #draw() {
    const { tap, look } = this.#aim;
    const target = tap?.() ?? null;
    const subject = look ? this.#stage.querySelector(look) : null;
    mark("data-lesson-look", this.#subject, subject);
    mark("data-lesson-tap", this.target, target);
    const name = target && (target.getAttribute("aria-label") ?? nameInside(target));
    const words = name ? t("lessons.pointer", { name }) : "";
    if (words !== this.#words.textContent) fill(this.#words, words);
    const moved = target !== this.target;
    [this.target, this.#subject] = [target, subject];
    this.#arrow.hidden = !target;
    if (target) this.#place(target);
    if (target && moved) this.#onMoved(target);
  }

  /** @param {Element} target */
  #place(target) {
    // A playable card's face is lifted out of its button.
    const shown = target.querySelector(".hand-face") ?? target;
    const { left, right, top, bottom } = shown.getBoundingClientRect();
    // The next card of a fan hides all but a strip of this one.
    const next = target.matches(".hand-card") ? target.nextElementSibling?.getBoundingClientRect() : null;
    const edge = next && next.left > left ? Math.min(right, next.left) : right;
    const middle = (top + bottom) / 2;
    // From above, the arrow would hide the hand, the guide's words or a question.
    let [from, x, y] = ["above", (left + edge) / 2, top];
    if (target.matches(".uri-confirm")) [from, x, y] = ["left", left + ARROW_PX + 12, middle];
    else if (target.matches(".seat-pick, .tray *") && bottom + ARROW_PX < innerHeight)
      [from, y] = ["below", bottom];
    else if (target.closest(".table-dock-side:first-child")) [from, x, y] = ["right", right, middle];
    else if (target.closest(".table-dock-side, .oc-stock")) [from, x, y] = ["left", left, middle];
    const style = { left: `${x}px`, top: `${y}px`, "--size": `${ARROW_PX}px` };
    setProps(this.#arrow, { "data-from": from, style });
  }
}

/** @param {string} attribute @param {Element | null} before @param {Element | null} now */
function mark(attribute, before, now) {
  if (before !== now) before?.removeAttribute(attribute);
  now?.setAttribute(attribute, "");
}

/** What a screen reader calls a button that has no label of its own. @param {Element} button */
function nameInside(button) {
  const spoken = [...button.childNodes].map((node) => {
    if (!(node instanceof Element)) return node.textContent;
    return node.hasAttribute("aria-hidden") ? "" : (node.getAttribute("aria-label") ?? node.textContent);
  });
  return spoken.join(" ").trim();
}
