// The best move, on request. The board gives these elements a place beside its prompt.

import { toast } from "../app/toast.js";
import { el, fill, setProps } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { language, t } from "../lib/text.js";
import { asRefusal } from "../net/refusal.js";

/** @import { Hint, TableState } from "../net/protocol.js" */
/** @import { Change, Session } from "../net/session.js" */

/**
 * @typedef {object} Asked
 * @property {number} heard how many phrases had been said in the round
 * @property {Hint} [hint]
 * @property {boolean} [folded] the words are put away, and only the rings remain
 */

export class Hints {
  button = el(
    "button",
    { type: "button", class: "hint-button", "aria-keyshortcuts": "H", onclick: () => this.#toggle() },
    icon("bulb"),
    t("hint.ask"),
  );
  note = el("div", { class: "hint-note ringed", role: "status" });
  /** The request for the position on the table, answered or not. @type {Asked | null} */
  #asked = null;
  /** @type {TableState | null} */
  #before = null;
  /** @type {Hint | undefined} */
  #marked;
  #session;
  #mark;

  /** @param {Session} session @param {(marks: import("../board.js").Marks) => void} mark */
  constructor(session, mark) {
    this.#session = session;
    this.#mark = mark;
  }

  /** @param {Change} change */
  update({ events, reset, live }) {
    const { state } = this.#session;
    if (live && this.#before) this.#announce(this.#before);
    this.#before = state;
    if (reset || events.length > 0 || !state.hints_allowed) this.#asked = null;
    this.#draw();
  }

  /** The words may lie over a seat, so they give way once a move is begun. @param {MouseEvent} tap */
  giveWay(tap) {
    if (!tap.composedPath().includes(this.button)) this.#fold(true);
  }

  get #onTurn() {
    const { view, you } = this.#session.state;
    return view?.turn === you?.seat;
  }

  get #heard() {
    const view = /** @type {{talk?: unknown[]} | null} */ (this.#session.state.view);
    return view?.talk?.length ?? 0;
  }

  /** @param {TableState} before */
  #announce(before) {
    for (const { seat, name, member, hints } of this.#session.state.seats)
      if (hints > before.seats[seat].hints && !this.#session.holds(member))
        toast(t("hint.taken", { name: name ?? "" }));
  }

  async #toggle() {
    // Words that are being read stay as they are, but what has been said since may change the next answer.
    if (this.#asked?.folded && this.#asked.heard !== this.#heard) this.#asked = null;
    if (this.#asked?.hint) return this.#fold(!this.#asked.folded);
    if (!this.#onTurn) return toast(t("hint.wait"));
    if (this.#asked) return;
    const session = this.#session;
    /** @type {Asked} */
    const asked = (this.#asked = { heard: this.#heard });
    this.#draw();
    try {
      asked.hint = (await session.send("hint", { version: session.state.version, lang: language })).hint;
    } catch (error) {
      const { message } = asRefusal(error);
      if (this.#asked !== asked) return;
      this.#asked = null;
      toast(message);
    }
    this.#draw();
  }

  /** @param {boolean} folded */
  #fold(folded) {
    if (!this.#asked?.hint) return;
    this.#asked.folded = folded;
    this.#draw();
  }

  #draw() {
    const { hints_allowed: allowed, status, you } = this.#session.state;
    const known = this.#asked?.hint;
    const hint = this.#asked?.folded ? undefined : known;
    setProps(this.button, {
      hidden: !allowed || status !== "playing" || you?.seat === null,
      "aria-disabled": !this.#onTurn,
      "aria-busy": Boolean(this.#asked && !known),
      "aria-expanded": Boolean(hint),
    });
    if (known !== this.#marked) this.#mark(known ? { best: known.action } : {});
    this.#marked = known;
    if (Boolean(hint) === this.note.hasChildNodes()) return;
    if (this.note.contains(document.activeElement)) this.button.focus();
    fill(
      this.note,
      hint && [
        el(
          "p",
          { class: "hint-move" },
          el("b", null, hint.action_text),
          el("span", { class: "badge" }, hint.chance_text),
        ),
        el("p", null, hint.reason_text),
        iconButton("close", t("app.close"), { onclick: () => this.#fold(true) }),
      ],
    );
  }
}
