// The graph of win chances, which is also the slider that moves through the game.

import { el, fill, setProps, svg } from "../lib/dom.js";
import { percent, t } from "../lib/text.js";
import { sign, wholePercent } from "./review.js";

/** @import { Chart, Line } from "./types.js" */

const LEGEND_ROW = 4;

/** A short piece of a line, for a legend. @param {Omit<Line, "points">} line */
export const lineSample = ({ colour, dashes }) =>
  svg(
    "svg",
    { class: "graph-sample", viewBox: "0 0 18 6", "aria-hidden": true },
    svg("path", { d: "M0 3h18", stroke: colour, "stroke-dasharray": dashes, "stroke-width": dashes ? 2 : 4 }),
  );

/**
 * A line's points at one move: two where a race ends and another begins.
 * @param {number} move
 * @param {number | undefined} result
 * @param {number} now
 * @returns {Line["points"]}
 */
export const pointsAt = (move, result, now) =>
  (result === undefined ? [now] : [result, now]).map((chance) => [move, chance]);

export class Graph {
  #drawing = el("div", { class: "graph-drawing", "aria-hidden": true });
  #counter = el("b", { "aria-hidden": true });
  #plot = el(
    "div",
    { class: "graph-plot" },
    this.#drawing,
    el("div", { class: "graph-cursor" }, this.#counter),
  );
  #slider = el("div", { class: "graph-slider", role: "slider", tabindex: 0, "aria-valuemin": 0 }, this.#plot);
  #legend = el("ul", { class: "graph-legend" });
  #about = el("p", { class: "graph-about" });
  element = el("div", { class: "graph" }, this.#about, this.#slider, this.#legend);
  /** @type {Chart | null} */
  #chart = null;
  /** @type {import("./reel.js").Reel | null} */
  #drawnFor = null;
  #playback;
  #game;

  /** @param {import("./playback.js").Playback} playback @param {import("./types.js").GameReplay} game */
  constructor(playback, game) {
    this.#playback = playback;
    this.#game = game;
    setProps(this.#slider, {
      "aria-label": t("replay.slider"),
      "aria-valuemax": playback.reel.end,
      "data-repeats": true,
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (event.button !== 0) return;
        this.#slider.setPointerCapture(event.pointerId);
        this.#scrub(event);
      },
      onpointermove: (/** @type {PointerEvent} */ event) =>
        this.#slider.hasPointerCapture(event.pointerId) && this.#scrub(event),
    });
    playback.watch(() => this.#update());
  }

  /** @param {PointerEvent} event */
  #scrub({ type, target, clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const { reel, place } = this.#playback;
    // In a long game a move is narrower than a fingertip, so a tap on a sign goes to the sign's own.
    const pinned = type === "pointerdown" && target instanceof HTMLElement && target.dataset.move;
    const move = pinned ? Number(pinned) : Math.round(((clientX - left) / width) * reel.end);
    if (move !== place.move) this.#playback.goTo(move);
  }

  #update() {
    const { review, reel, place, progress, failure } = this.#playback;
    if (review && this.#drawnFor !== reel) {
      this.#drawnFor = reel;
      this.#chart = this.#game.chart(review, reel);
      fill(this.#about, this.#chart.about);
      fill(this.#drawing, this.#curves(this.#chart), this.#signs(this.#chart, review));
    }
    const legend = this.#chart?.legend.map((entry) => ({
      key: entry.key,
      name: entry.name(place.move),
      now: wholePercent(entry.chance(place.move)),
    }));
    this.#legend.classList.toggle("long", (legend?.length ?? 0) > LEGEND_ROW);
    fill(
      this.#legend,
      legend?.map(({ key, name, now }) => el("li", null, key(), el("span", null, name), el("b", null, now))),
    );
    // Numbered as the caption and the list of moves are: by the move that is about to be made.
    const [move, total] = [place.move + 1, reel.end];
    fill(this.#counter, move > total ? t("replay.end") : `${move}/${total}`);
    const position = move > total ? t("replay.end") : t("replay.position", { move, total });
    setProps(this.#slider, { "aria-valuenow": place.move, "aria-valuetext": position });
    setProps(this.element, {
      "data-ready": Boolean(review),
      style: { "--at": this.#share(place.move), "--done": failure ? 0 : progress },
    });
  }

  /** @param {number} move */
  #share(move) {
    return move / Math.max(1, this.#playback.reel.end);
  }

  /** @param {Chart} chart */
  #curves({ lines, sides, sections = [] }) {
    /** @param {Line} line */
    const path = ({ points }) =>
      points.map(([move, chance]) => `${this.#share(move) * 1000} ${(1 - chance) * 100}`).join("L");
    /** @type {(name: string, ...paths: SVGElement[]) => SVGElement} */
    const layer = (name, ...paths) =>
      svg("svg", { class: name, viewBox: "0 0 1000 100", preserveAspectRatio: "none" }, paths);
    /** @type {(colour: string, base: number) => SVGElement} */
    const shade = (colour, base) => svg("path", { d: `M0 ${base}L${path(lines[0])}V${base}z`, fill: colour });
    const strokes = lines.map((line) =>
      svg("path", { d: `M${path(line)}`, stroke: line.colour, "stroke-dasharray": line.dashes }),
    );
    return [
      ...(sides
        ? sides.map(({ colour }, index) => layer(`graph-shade side-${index}`, shade(colour, 50)))
        : [layer("graph-shade", shade(lines[0].colour, 100))]),
      layer("graph-lines", ...strokes.reverse()),
      el(
        "div",
        { class: "graph-axis" },
        sides?.map(({ key }) => key()) ?? [1, 0].map((end) => el("span", null, percent(end))),
      ),
      ...sections.map(({ from, name }) =>
        el("span", { class: "graph-section", style: { "--x": this.#share(from) } }, name),
      ),
    ];
  }

  /** @param {Chart} chart @param {import("./types.js").Review} review */
  #signs({ height }, { moves, turning_points: turningPoints }) {
    /** @type {(kind: Parameters<typeof sign>[0], move: number, seat: number) => HTMLElement} */
    const pin = (kind, move, seat) =>
      setProps(sign(kind), {
        "data-move": move,
        style: { "--x": this.#share(move), "--y": height(seat, move) },
      });
    const slips = this.#playback.slipsOf(this.#playback.place.seat);
    return [
      ...turningPoints.map(({ move, seat }) => pin("turning", move, seat)),
      ...slips.map((move) => pin(moves[move].verdict, move, moves[move].seat)),
    ];
  }
}
