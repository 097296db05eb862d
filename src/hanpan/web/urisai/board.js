// The 우리사이느은 board: it draws what the server says, and turns taps into moves.

import { fill, loadStyle } from "../lib/dom.js";
import { pause } from "../table/queue.js";
import { Table, loadTable } from "../table/table.js";
import { loadTableText } from "../table/telling.js";
import { cardBack, cardFace, cardMark, cardName, loadArt, teamTile } from "./art.js";
import { Centre } from "./centre.js";
import { Chooser } from "./chooser.js";
import { Chronicle } from "./chronicle.js";
import { Notebook, sightingsIn } from "./notebook.js";
import { RoundEnd } from "./round-end.js";
import { seatLook } from "./seats.js";
import { Slips, unreadBy } from "./slips.js";
import { Stage } from "./stage.js";
import { Narrator, noteOn, privateWords } from "./story.js";
import { TableTalk } from "./talk/table-talk.js";

/** @import { Board, Bubble, Host, Marks, Phrase, Update } from "../board.js" */
/** @import { GameEvent, RoundResult, State } from "./types.js" */

/** The same for every hand, so that a phrase proves nothing. @type {Phrase[]} */
const PHRASES = [
  { id: "cards", composed: true },
  { id: "have_nothing" },
  { id: "pass_to_me" },
  { id: "ask", target: true },
  { id: "liar", target: true },
];

/** How long a replay that runs by itself shows a round's result. */
const RESULT_MS = 3_000;

/** @type {import("../board.js").Mount} */
export async function mount(root, host) {
  await Promise.all([
    loadTable(),
    loadArt(),
    loadTableText("urisai", host.rules),
    loadStyle("urisai/board.css"),
    loadStyle("urisai/panels.css"),
  ]);
  return new UrisaiBoard(root, host);
}

/** @implements {Board} */
class UrisaiBoard {
  /** There from the first update on, and nothing can be tapped before that. */
  #state = /** @type {State} */ ({});
  #eventsSeen = 0;
  #narrator = new Narrator();
  #notebook = new Notebook(() => this.#talk.hearing?.hearsay());
  #chronicle;
  /** @type {TableTalk} */
  #talk;
  #slips;
  #table;
  #centre;
  #stage;
  #chooser;
  #roundEnd;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    const table = (this.#table = new Table(root, {
      className: "uri",
      cardBack,
      hand: { overlap: false, onTap: this.#onCard.bind(this) },
      beside: host.beside,
      onSettled: () => this.#catchUp(),
    }));
    this.#centre = new Centre(host.openRules.bind(host));
    this.#stage = new Stage(table, this.#centre, () => this.#drawCards());
    this.#chooser = new Chooser(table, host, () => this.#drawChoice());
    this.#slips = new Slips(
      () => table.hand.focus(),
      () => host.readSecrets?.(this.#eventsSeen),
    );
    this.#chronicle = new Chronicle(table.log);
    this.#talk = new TableTalk(table, this.#centre, host, () => this.#draw());
    this.#roundEnd = new RoundEnd(table, host, this.#talk, (round) => this.#onRoundRead(host, round));
    fill(table.centre, this.#centre.element);
    fill(table.dockStart, this.#roundEnd.button);
    fill(table.dockEnd, this.#notebook.button);
    table.arena.append(this.#slips.element);
    root.append(this.#roundEnd.element, this.#slips.whispers);
  }

  /**
   * @param {State} state
   * @param {any[]} events
   * @param {Update} how
   */
  update(state, events, { reset, animate }) {
    // A history is not news, except for the part that this board missed while its connection was down.
    const first = !this.#state.view;
    const news = reset ? events.slice(first || state.replay ? events.length : this.#eventsSeen) : events;
    this.#eventsSeen = events.length + (reset ? 0 : this.#eventsSeen);
    this.#state = state;
    this.#chooser.observe(state);
    this.#record(events, reset);
    this.#roundEnd.follow(events);
    if (state.replay && (reset || events.length > 0)) this.#leaveFrame();
    else if (first || !animate) this.#talk.passOver(state.view);
    this.#reveal(first ? unreadBy(state, events) : news);

    const heldUp = this.#roundEnd.result !== null;
    const ended = news.some((event) => event.type === "round_ended");
    if (ended || (reset && hasUnreadResult(state))) this.#roundEnd.result = state.view.last_round;

    if (reset || (events.length > 0 && (heldUp || !animate))) this.#skip();
    else {
      this.#stage.perform(events);
      if (events.length > 0 && !ended) this.#table.queue.add(() => this.#slips.show());
      this.#draw();
    }
    const justDealt = first && state.view.discard.length === 0 && !this.#roundEnd.result;
    if (justDealt && !state.sharedDevice && !state.replay && !document.hidden) this.#stage.deal(state.view);
  }

  /**
   * @param {number} seat
   * @param {Bubble} bubble
   */
  say(seat, bubble) {
    this.#table.seats.say(seat, bubble);
  }

  phrases() {
    return PHRASES.filter(({ composed }) => !composed || this.#state.view.turn !== null);
  }

  /** @param {number} speaker */
  compose(speaker) {
    this.#talk.compose({ speaker, place: speaker });
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.#table.marker.marks = marks;
    this.#drawMarks();
  }

  get table() {
    return this.#table;
  }

  /** @param {import("./types.js").Card} card */
  showCard(card) {
    return { face: cardFace(card), name: cardName(card) };
  }

  dismiss() {
    if (!this.#roundEnd.result) return false;
    if (this.#roundEnd.isOpen) this.#roundEnd.close();
    this.#skip();
    return true;
  }

  async settled() {
    await this.#table.queue.settled();
    await Promise.race([this.#roundEnd.read(), ...(this.#state.replay ? [pause(RESULT_MS)] : [])]);
    if (this.#state.sharedDevice) await Promise.all([this.#slips.read(), this.#talk.composer?.closed]);
  }

  destroy() {
    this.#table.destroy();
    this.#notebook.close();
    this.#slips.destroy();
    this.#roundEnd.close();
  }

  /** Who held each seat when it happened. @param {GameEvent & {names?: string[]}} event */
  #namesAt(event) {
    return event.names ?? this.#state.seats.map(({ name }) => name);
  }

  /** The state to draw. The engine deals the next round at once, but the old one stays until it has been read. */
  get #shown() {
    const { result } = this.#roundEnd;
    return result ? atEndOf(result, this.#state, this.#narrator.stockAtEnd) : this.#state;
  }

  /**
   * @param {GameEvent[]} events
   * @param {boolean} reset
   */
  #record(events, reset) {
    if (reset) this.#chronicle.reset();
    for (const event of events) {
      const names = this.#namesAt(event);
      this.#notebook.follow(event, noteOn(event, this.#state.seat, names));
      const told = this.#narrator.tell(event, names);
      this.#chronicle.follow(event, told && { ...told, mark: markOf(event) }, this.#narrator.round);
    }
  }

  /** Show this seat's secrets once, as they happen. @param {GameEvent[]} news */
  #reveal(news) {
    const { seat, notebook, sharedDevice } = this.#state;
    for (const event of news) {
      if (event.type === "round_ended") this.#slips.dropUnshown();
      const note = noteOn(event, seat, this.#namesAt(event));
      const words = privateWords(event, note);
      if (words) this.#slips.whisper(words);
      if (note && event.type === "spied") this.#slips.add(note);
      else if (note && event.type === "exchanged")
        this.#slips.add(note, { fleeting: notebook && !sharedDevice });
    }
  }

  /** What a replay showed at one move does not stay for another, except for the cards to choose from. */
  #leaveFrame() {
    const { seat, view } = this.#state;
    this.#roundEnd.close();
    this.#talk.startAgain();
    this.#slips.show();
    this.#slips.clear();
    if (view.peek.length === 0) return;
    const note = noteOn({ type: "peeked", seat: seat ?? 0, count: 0, cards: view.peek }, seat, []);
    if (note) this.#slips.add(note);
  }

  #skip() {
    this.#table.skipAnimations();
    this.#catchUp();
  }

  #catchUp() {
    if (this.#table.signal.aborted) return;
    this.#stage.landEverything(this.#shown.view, this.#narrator.lastPlayed(this.#shown.view.round));
    this.#draw();
    this.#drawMarks();
    if (!this.#roundEnd.result) this.#slips.show();
    else if (!this.#roundEnd.isOpen) {
      this.#slips.clear();
      this.#roundEnd.open(this.#state);
    }
  }

  #draw() {
    const state = this.#shown;
    const sightings = state.notes && !this.#roundEnd.result ? sightingsIn(state.notes) : null;
    const talk = this.#talk;
    talk.observe(state);
    this.#chronicle.write(state.view.round, talk.hearing?.logLines());
    this.#table.seats.render(state, (seat) => seatLook(state, seat, sightings, talk));
    this.#table.cue.set(this.#state.wanted || (this.#state.view.legal.length > 0 && !state.replay));
    this.#centre.render(state, sightings, talk);
    this.#notebook.render(state);
    this.#roundEnd.render(this.#state);
    this.#drawChoice();
    talk.voice();
  }

  #drawChoice() {
    this.#chooser.render(this.#shown);
    this.#talk.offer(this.#chooser.isBegun);
    this.#drawCards();
  }

  #drawCards() {
    const { hand, stock, discard } = this.#stage;
    this.#centre.showPiles(stock, discard);
    const looks = hand.map((held) => ({
      ...this.#chooser.cardLook(held, this.#shown),
      arriving: held.arriving,
    }));
    this.#table.hand.render(this.#state.seat === null ? null : looks);
    this.#drawMarks();
  }

  #drawMarks() {
    const ended = this.#roundEnd.result;
    this.#table.marker.render((action) => (ended ? [] : this.#chooser.partsOf(action, this.#stage.hand)));
  }

  /** @param {string} key @param {boolean} touched */
  #onCard(key, touched) {
    if (this.#roundEnd.result || this.#state.replay) return;
    if (this.#state.view.legal.length > 0) {
      this.#slips.clear();
      if (this.#stage.isBusy) this.#skip();
    }
    const held = this.#stage.hand.find((card) => card.key === key);
    if (held) this.#chooser.tapCard(held, touched);
  }

  /**
   * @param {Host} host
   * @param {number} round
   */
  #onRoundRead(host, round) {
    const { seat, view, sharedDevice } = this.#state;
    if (sharedDevice || (seat !== null && view.turn !== null)) host.dismissRound(round);
    this.#catchUp();
    if (this.#state.replay || sharedDevice) return;
    if (view.discard.length === 0) this.#stage.deal(view);
    this.#table.hand.focus();
  }
}

/**
 * However long a player was away, they learn how the last round ended before they play for a new team.
 * @param {State} state
 */
const hasUnreadResult = ({ seat, view, roundsRead, replay, sharedDevice }) =>
  !replay &&
  (sharedDevice || (seat !== null && view.turn !== null)) &&
  (view.last_round?.round ?? 0) > roundsRead;

/**
 * @param {RoundResult} result
 * @param {State} state
 * @param {number} stockSize
 * @returns {State}
 */
function atEndOf({ round, teams, hands }, state, stockSize) {
  const hand = state.seat === null ? [] : hands[state.seat];
  const counts = { hand_sizes: hands.map((cards) => cards.length), stock_size: stockSize };
  const view = { ...state.view, round, teams, hand, ...counts, turn: null, legal: [], pending: null };
  const replay = state.replay?.hands ? { ...state.replay, hands } : state.replay;
  return { ...state, view, replay, clock: null };
}

/** @param {GameEvent} event */
function markOf(event) {
  if (event.type === "round_ended") return () => teamTile(event.result.winner);
  if (event.type === "asked") return () => cardMark("contact");
  return event.type === "played" ? () => cardMark(event.card) : undefined;
}
