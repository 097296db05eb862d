// The review as a whole: each player's summary, the turning points and every move.
// It stands beside the table on a wide screen, and opens as a sheet on a narrow one.

import { avatar } from "../lib/avatar.js";
import { region, segmented } from "../lib/controls.js";
import { closeDialogs, openDialog } from "../lib/dialog.js";
import { el, setProps } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { SLIPS, isSlip, lastHolder, sign } from "./review.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Review } from "./types.js" */

const TABS = ["summary", "moves"];

export class Report {
  #tabs = el("div");
  #page = el("div", { class: "report-page" });
  #content = el("div", { class: "report" }, this.#tabs, this.#page);
  element = el("section", { class: "replay-report", "aria-label": t("replay.report") }, this.#content);
  #tab = TABS[0];
  #playback;
  #redraws;

  /** @param {import("./playback.js").Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    const shows = () => [this.#tab, Boolean(playback.review), playback.early.size, playback.failure];
    this.#redraws = [
      region(this.#tabs, shows, () => this.#tabControl()),
      region(this.#page, shows, () => this.#drawPage()),
    ];
    playback.watch(() => this.#update());
  }

  open() {
    const { closed } = openDialog({ title: t("replay.report_title"), body: this.#content });
    closed.then(() => {
      this.element.append(this.#content);
      this.#showCurrent();
    });
    this.#showCurrent();
  }

  #update() {
    for (const redraw of this.#redraws) redraw();
    this.#showCurrent();
  }

  #showCurrent() {
    const before = this.#page.querySelector("[aria-current]");
    const now = this.#page.querySelector(`[data-move="${this.#playback.place.move}"]`);
    before?.removeAttribute("aria-current");
    now?.setAttribute("aria-current", "true");
    if (this.#tab === "moves") now?.scrollIntoView({ block: "nearest" });
  }

  #tabControl() {
    return segmented({
      label: t("replay.report_title"),
      value: this.#tab,
      choices: TABS,
      word: (tab) => t(`replay.tab.${tab}`),
      change: (tab) => {
        this.#tab = tab;
        this.#update();
      },
    });
  }

  #drawPage() {
    const { review, failure, early } = this.#playback;
    if (!review)
      return [
        el("p", { class: "note" }, failure ?? t("replay.working")),
        early.size > 0 && this.#moves([...early]),
      ];
    if (this.#tab === "moves") return this.#moves([...review.moves.entries()]);
    return [
      this.#players(review),
      this.#turningPoints(review),
      this.#lies(review),
      el("p", { class: "note" }, t("replay.method")),
    ];
  }

  /** @param {() => void} go @param {...Child} content */
  #row(go, ...content) {
    const onclick = () => {
      closeDialogs();
      go();
    };
    return el("button", { type: "button", class: "report-row", onclick }, ...content);
  }

  /** @param {Review} review */
  #players(review) {
    const playback = this.#playback;
    const { reel } = playback;
    const movers = new Set(review.moves.map((row) => review.people[row.person]));
    const listed = review.people
      .filter((person) => movers.has(person) || person === lastHolder(review, reel, person.seat))
      .sort((one, other) => Number(one.earlier) - Number(other.earlier) || one.seat - other.seat);
    const rows = listed.map((person) => {
      const { seat, label } = person;
      const slipped = review.moves.filter((row) => review.people[row.person] === person && isSlip(row));
      /** @param {string} verdict */
      const count = (verdict) => slipped.filter((row) => row.verdict === verdict).length;
      const total = person.totals.decisions;
      const tally = { good: total - slipped.length, total };
      const slips = SLIPS.filter((verdict) => count(verdict) > 0).map((verdict) =>
        el("span", null, sign(verdict), t(`replay.count.${verdict}`, { count: count(verdict) })),
      );
      const go = () => playback.lookAs(seat, slipped[0] ? review.moves.indexOf(slipped[0]) : undefined);
      return this.#row(
        go,
        avatar(seat, {
          portrait: person.stand_in ? null : person.portrait,
          name: person.name ?? label,
          bot: person.bot ?? (person.stand_in ? "bot" : null),
        }),
        el(
          "span",
          { class: "report-words" },
          el("b", { class: "report-name" }, label),
          reel.winners.includes(seat) &&
            person === lastHolder(review, reel, seat) &&
            el("span", { class: "badge gold" }, icon("crown"), t("result.won")),
          el("span", { class: "report-tally" }, t(tally.total ? "replay.tally" : "replay.no_choices", tally)),
          el("span", { class: "report-slips" }, slips),
        ),
      );
    });
    return list(rows);
  }

  /** @param {Review} review */
  #turningPoints({ moves, turning_points: points }) {
    const playback = this.#playback;
    const rows = points.map((point) => {
      const { move, cause } = point;
      const { seat } = moves[move];
      const row = this.#row(
        () => playback.lookAs(seat, move),
        el("span", { class: "badge" }, t(`replay.cause.${cause}`)),
        el(
          "span",
          { class: "report-words" },
          el("b", null, point.title),
          el("span", { class: "note" }, point.text.replace(" → ", "\u00a0→\u00a0")),
        ),
      );
      return setProps(row, { "data-move": move });
    });
    return el(
      "div",
      null,
      el("h2", null, sign("turning"), t("replay.turning")),
      rows.length > 0 ? list(rows) : el("p", { class: "note" }, t("replay.turning.none")),
    );
  }

  /** @param {Review} review */
  #lies({ moves }) {
    const rows = [...moves.entries()]
      .filter(([, judged]) => judged.lie_text)
      .map(([move, { seat, mover_text: name, action_text: action, lie_text: lie }]) =>
        this.#row(
          () => this.#playback.lookAs(seat, move),
          el("span", { class: "report-number" }, move + 1),
          el(
            "span",
            { class: "report-words" },
            el("b", null, `${name}: ${action}`),
            el("span", { class: "note" }, lie),
          ),
        ),
      );
    return rows.length > 0 && el("div", null, el("h2", null, t("replay.lies")), list(rows));
  }

  /** @param {[number, import("./types.js").Judged][]} moves */
  #moves(moves) {
    const playback = this.#playback;
    const rows = moves.map(([move, judged]) => {
      const { verdict, action_text: action } = judged;
      const row = this.#row(
        () => playback.goTo(move),
        el("span", { class: "report-number" }, move + 1),
        el("span", { class: "report-mover" }, judged.mover_text),
        el("span", { class: "report-words" }, action),
        judged.verdict_text && [
          el("span", { class: isSlip(judged) ? "report-verdict" : "sr-only" }, judged.verdict_text),
          verdict !== "forced" && sign(verdict),
        ],
      );
      return setProps(row, { "data-move": move });
    });
    return list(rows);
  }
}

/** @param {HTMLElement[]} rows */
const list = (rows) =>
  el(
    "ol",
    { class: "report-list" },
    rows.map((row) => el("li", null, row)),
  );
