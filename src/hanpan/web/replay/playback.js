// Where a replay stands, and every way to move it. The parts of the screen watch it.

import { attempt } from "../app/toast.js";
import { replaceAddress } from "../lib/history.js";
import { asRefusal } from "../net/refusal.js";
import { pause } from "../table/queue.js";
import { keyMove } from "./key-move.js";
import { writePlace } from "./place.js";
import { fetchReel } from "./reel.js";
import { awaitReview, isSlip } from "./review.js";

/** @import { Place } from "./place.js" */
/** @import { Reel } from "./reel.js" */

const BETWEEN_MOVES_MS = 900;
/** Long enough to read what was better. */
const AT_A_SLIP_MS = 3_000;
/** Safari refuses more than a hundred changes of address in thirty seconds. */
const ADDRESS_DELAY_MS = 350;

export class Playback {
  /** @type {import("./types.js").Review | null} */
  review = null;
  /** How much of the review has been worked out, from 0 to 1. */
  progress = 0;
  /** The moves judged ahead of the review, by number. @type {Map<number, import("./types.js").Judged>} */
  early = new Map();
  /** Why there is no review. @type {string | null} */
  failure = null;
  /** Where the review opened by itself, if it did. @type {number | null} */
  openedOn = null;

  /** Each run of the autoplay is an object of its own, so that a stopped one stays stopped. @type {object | null} */
  #run = null;
  /** @type {Map<number | null, Reel>} */
  #reels = new Map();
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** The reader has asked for no move, and has touched nothing. */
  #awaitsKeyMove = false;
  #seatChanges = 0;
  #addressTimer = 0;
  #projector;
  #left;

  /**
   * @param {string} id
   * @param {Reel} reel
   * @param {Place} place
   * @param {import("./projector.js").Projector} projector
   * @param {AbortSignal} left
   */
  constructor(id, reel, place, projector, left) {
    this.id = id;
    this.reel = reel;
    /** @type {Place} */
    this.place = { ...place, seat: reel.seat, move: Math.min(place.move, reel.end) };
    this.#reels.set(reel.seat, reel);
    this.#projector = projector;
    this.#left = left;
  }

  get isPlaying() {
    return this.#run !== null;
  }

  /** The review of the move that is about to be made. */
  get judged() {
    return this.review?.moves[this.place.move] ?? this.early.get(this.place.move) ?? null;
  }

  /**
   * The moves at which a seat, or with null anyone, had a clearly better one. A seat does not answer for its
   * stand-in, for the game that this one was played on from, or for a bot that had it before or after a person.
   * @param {number | null} seat
   */
  slipsOf(seat) {
    if (!this.review)
      return [...this.early].flatMap(([move, row]) => (isSlip(row) && row.seat === seat ? [move] : []));
    const { moves, people } = this.review;
    const holders = people.filter((person) => person.seat === seat && !person.stand_in && !person.earlier);
    const isBots = holders.every(({ bot }) => bot);
    /** @param {import("./types.js").Person} person */
    const counts = (person) => seat === null || (holders.includes(person) && (isBots || !person.bot));
    return moves.flatMap((row, move) => (isSlip(row) && counts(people[row.person]) ? [move] : []));
  }

  /** @param {() => void} watcher @returns {() => void} stops watching */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Go there once it is known, unless the reader has begun to look around by then. @param {HTMLElement} screen */
  awaitKeyMove(screen) {
    this.#awaitsKeyMove = true;
    for (const touch of ["pointerdown", "click"])
      screen.addEventListener(touch, () => (this.#awaitsKeyMove = false), { capture: true, once: true });
  }

  async start() {
    this.askForReview();
    await this.#projector.load(this.reel);
    this.#show({});
  }

  async askForReview() {
    this.failure = null;
    this.#tell();
    try {
      this.review = await awaitReview(this.id, this.place.seat, this.#left, (share, rows) => {
        const { judged } = this;
        this.progress = share;
        for (const row of rows) if (!this.early.has(row.move)) this.early.set(row.move, row);
        const opening = this.#opening();
        if (judged === this.judged && !opening) this.#tell();
        else this.#show(opening ?? {});
      });
    } catch (error) {
      this.failure = asRefusal(error).message;
    }
    this.#show(this.#opening() ?? {});
  }

  /** @param {number} move */
  goTo(move) {
    this.#run = null;
    this.#show({ move: Math.max(0, Math.min(move, this.reel.end)) });
  }

  step() {
    this.#run = null;
    this.#advance();
  }

  /** Round and round the slips of the seat on show. @param {1 | -1} way */
  goToSlip(way) {
    const slips = this.slipsOf(this.place.seat).sort((a, b) => (a - b) * way);
    const next = slips.find((move) => (move - this.place.move) * way > 0) ?? slips[0];
    if (next !== undefined) this.goTo(next);
  }

  async togglePlay() {
    const run = (this.#run = this.#run ? null : {});
    const running = () => run !== null && this.#run === run && !this.#left.aborted;
    if (run && this.place.move === this.reel.end) {
      this.#show({ move: 0 });
      await pause(BETWEEN_MOVES_MS);
    }
    while (running() && this.place.move < this.reel.end) {
      this.#advance();
      await this.#projector.board?.settled();
      const worthReading = this.slipsOf(this.place.seat).includes(this.place.move);
      await pause(worthReading ? AT_A_SLIP_MS : BETWEEN_MOVES_MS);
    }
    if (running()) this.#run = null;
    this.#tell();
  }

  toggleOpen() {
    this.#show({ open: !this.place.open });
  }

  /** @param {number | null} seat @param {number} [move] by default the one on show */
  async lookAs(seat, move) {
    const change = ++this.#seatChanges;
    const fetch = async () => this.#reels.set(seat, await fetchReel(this.id, seat));
    if (!this.#reels.has(seat)) await attempt(fetch());
    if (change !== this.#seatChanges) return;
    const reel = this.#reels.get(seat) ?? this.reel;
    if (reel !== this.reel) await this.#projector.load(reel);
    this.reel = reel;
    if (move !== undefined) this.#run = null;
    this.#show({ seat: reel.seat, move: move ?? this.place.move });
  }

  #opening() {
    const move = this.#awaitsKeyMove ? keyMove(this) : null;
    if (move === null) return null;
    this.openedOn = move;
    return { move };
  }

  #advance() {
    const dismissed = this.#projector.board?.dismiss?.();
    this.#show(dismissed ? {} : { move: Math.min(this.place.move + 1, this.reel.end) }, true);
  }

  /** @param {Partial<Place>} changes */
  #show(changes, acted = false) {
    if (this.#left.aborted) return;
    if (Object.keys(changes).length > 0) this.#awaitsKeyMove = false;
    this.place = { ...this.place, ...changes };
    this.#projector.show(this.place, this.#marks, acted);
    this.#tell();
    // An address with a move in it would keep a reload from finding the key move.
    if (this.#awaitsKeyMove) return;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      if (!this.#left.aborted) replaceAddress(writePlace(this.place));
    }, ADDRESS_DELAY_MS);
  }

  /** @returns {import("../board.js").Marks} */
  get #marks() {
    const row = this.judged;
    if (row?.seat !== this.place.seat) return {};
    return isSlip(row) ? { played: row.action, best: row.best } : { played: row.action };
  }

  #tell() {
    for (const watcher of this.#watchers) watcher();
  }
}
