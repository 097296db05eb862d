// The private notebook: what this seat alone has learned in the current round, newest first.

import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { CHARACTERS, cardChip, cardMark } from "./art.js";
import { emblem } from "./emblems.js";
import { Sightings } from "./sightings.js";

/** @import { Note } from "./story.js" */
/** @import { Card, GameEvent, State } from "./types.js" */

/** @param {Note} note */
export const noteGroups = ({ groups }) =>
  groups.map(({ label, cards }) =>
    el(
      "p",
      { class: "uri-note-group" },
      label && el("span", { class: "uri-note-label" }, label),
      el("span", null, cards.map(cardChip)),
    ),
  );

export class Notebook {
  sightings = new Sightings();
  button = el(
    "button",
    {
      type: "button",
      class: "button on-felt uri-dock-button uri-notebook-button",
      onclick: () => this.#open(),
    },
    emblem("notebook"),
    t("urisai.notebook.short"),
  );
  #page = el("div", { class: "uri-notebook" });
  /** @type {{turn: number, note: Note}[]} */
  #notes = [];
  #turn = 0;
  #state = /** @type {State} */ ({});
  /** @type {import("../lib/dialog.js").Dialog | null} */
  #dialog = null;

  /**
   * @param {GameEvent} event
   * @param {Note | null} note
   */
  follow(event, note) {
    this.sightings.follow(event);
    if (event.type === "round_started") [this.#notes, this.#turn] = [[], 0];
    if (event.type === "played") this.#turn += 1;
    if (note) this.#notes.unshift({ turn: this.#turn, note });
  }

  /** @param {State} state */
  render(state) {
    this.#state = state;
    this.button.hidden = !state.notebook || state.seat === null;
    if (this.button.hidden) this.close();
    else if (this.#dialog?.element.open) this.#write();
  }

  close() {
    this.#dialog?.close();
    this.#dialog = null;
  }

  #open() {
    this.#write();
    this.#dialog = openDialog({ title: t("urisai.notebook"), body: this.#page });
  }

  #write() {
    const rows = CHARACTERS.flatMap((card) => [
      el("dt", null, cardChip(card)),
      el("dd", null, this.#whereabouts(card)),
    ]);
    const entries = this.#notes.map(({ turn, note }) => {
      const age = this.#turn - turn;
      const when = el(
        "span",
        { class: "note" },
        age === 0 ? t("urisai.notebook.now") : t("urisai.notebook.ago", { count: age }),
      );
      return el(
        "li",
        null,
        el("p", { class: "uri-note-title" }, el("b", null, note.title), when),
        noteGroups(note),
        cardMark(note.cause),
      );
    });
    fill(
      this.#page,
      el("h3", null, t("urisai.notebook.where")),
      el("dl", { class: "uri-whereabouts" }, rows),
      el("h3", null, t("urisai.notebook.notes")),
      entries.length > 0
        ? el("ol", { class: "uri-notes" }, entries)
        : el("p", { class: "note" }, t("urisai.notebook.empty")),
    );
  }

  /** @param {Card} card */
  #whereabouts(card) {
    const seen = this.sightings.known.get(card);
    if (!seen) return t("urisai.where.unknown");
    const { seat, seats } = this.#state;
    if (seen.place === seat) return t("urisai.where.mine");
    const place =
      seen.place === "stock"
        ? t("urisai.where.stock")
        : t("urisai.where.seat", { name: seats[seen.place].name });
    return seen.sure ? place : t("urisai.where.unsure", { place });
  }
}
