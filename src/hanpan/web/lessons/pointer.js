// An arrow at the thing to tap, and a dashed line round the thing to look at. Both follow the board as it changes.

import { el, fill, setProps, svg } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { placeArrow } from "./arrow.js";

const ARROW = "M13 3h14v15h9L20 37 4 18h9z";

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
    const wanted = tap?.();
    // A board may draw a tap's result over two frames.
    const target = wanted?.getClientRects().length ? wanted : null;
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
    const { from, box } = placeArrow(target, this.#stage);
    const style = { left: `${box.left}px`, top: `${box.top}px`, "--size": `${box.width}px` };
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
