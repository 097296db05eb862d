// The game's real board, showing what the server's rules make of a lesson's moves.

import { soloName } from "../app/forms.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { request } from "../net/api.js";
import { pause } from "../table/queue.js";
import { LEARNER } from "./script.js";

/** @import { Board, BoardState, GameEvent, Host, Mount } from "../board.js" */
/** @typedef {{state: BoardState, events: GameEvent[], mover: number | undefined}} Moment */

/** By seat: two of the cast. */
const CLASSMATES = [undefined, "bori", "dubu"];
const THINKING_MS = 450;
/** A board that shows a round's result does not settle until that is dismissed. */
const LONGEST_ANIMATION_MS = 2500;

/**
 * The table at the start of a record, and after each of its moves.
 * @param {object} record
 * @returns {Promise<Moment[]>}
 */
export async function rehearse(record) {
  const { frames, guide, rules, players } = await request("/replay", { body: { record, seat: LEARNER } });
  const seats = Array.from({ length: players }, (_, seat) => ({
    name: seat === LEARNER ? soloName() : t(`lessons.seat.${seat}`),
    bot: seat === LEARNER ? null : "casual",
    portrait: CLASSMATES[seat],
    present: true,
    covered: false,
    host: false,
    wins: 0,
  }));
  const table = { seat: LEARNER, seats, rules, notebook: true, sharedDevice: false, roundsRead: 0 };
  let view = {};
  /** @type {BoardState["sentences"]} */
  let sentences;
  return frames.map((/** @type {any} */ frame) => {
    view = { ...view, ...frame.view };
    if ("sentences" in frame) sentences = frame.sentences;
    const now = { view, guide: frame === frames.at(-1) ? guide : null, catchLockedUntil: null, clock: null };
    return {
      state: { ...table, ...now, sentences, notes: frame.notes },
      events: frame.events,
      mover: frame.move?.[0],
    };
  });
}

export class Stage {
  element = el("section", { class: "lesson-stage", tabindex: -1, "aria-label": t("frame.table") });
  /** The learner's legal actions. @type {string[]} */
  legal = [];
  /** @type {BoardState["rules"]} */
  rules = {};
  /** @type {Board | null} */
  #board = null;
  #shown = 0;
  #mount;
  #host;

  /** @param {Mount} mount @param {Omit<Host, "rules">} host */
  constructor(mount, host) {
    this.#mount = mount;
    this.#host = host;
  }

  /**
   * Lay the table afresh, as it is at the last moment.
   * @param {Moment[]} moments
   * @param {AbortSignal} dropped
   */
  async set(moments, dropped) {
    const root = el("div", { class: "play-board" });
    const board = await this.#mount(root, { ...this.#host, rules: moments[0].state.rules });
    if (dropped.aborted) return board.destroy();
    this.destroy();
    this.#board = board;
    fill(this.element, root);
    // The last move comes as news, so that what it revealed is on the table again.
    const past = moments.slice(0, Math.max(1, moments.length - 1));
    const history = past.flatMap(({ events }) => events);
    this.#shown = 0;
    this.#show({ ...past[past.length - 1], events: history }, { reset: true, animate: false });
    for (const moment of moments.slice(past.length)) this.#show(moment, { reset: false, animate: false });
    this.#shown = moments.length;
  }

  /**
   * Act out the moves that the table has not seen yet, each after the one before has landed.
   * @param {Moment[]} moments
   * @param {AbortSignal} dropped
   */
  async play(moments, dropped) {
    // Something may have been said since the last move.
    this.#board?.update(moments[this.#shown - 1].state, [], { reset: false, animate: !document.hidden });
    for (const moment of moments.slice(this.#shown)) {
      if (moment.mover !== LEARNER) await this.settled().then(() => pause(THINKING_MS));
      if (dropped.aborted) return;
      this.#show(moment, { reset: false, animate: !document.hidden });
    }
  }

  async settled() {
    await Promise.race([this.#board?.settled(), pause(LONGEST_ANIMATION_MS)]);
  }

  destroy() {
    this.#board?.destroy();
    this.#board = null;
  }

  /** @param {Moment} moment @param {import("../board.js").Update} how */
  #show({ state, events }, how) {
    this.#shown += 1;
    this.legal = state.view.legal;
    this.rules = state.rules;
    this.#board?.update(state, events, how);
  }
}
