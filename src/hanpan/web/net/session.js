// This browser's presence at one table: the state as last heard, and commands that are sent until answered.

import { randomHex, tablePath } from "./api.js";
import { Line } from "./line.js";
import { Refusal } from "./refusal.js";
import { dropTicket, kept } from "./tickets.js";

/** @import { Ack, Bye, GameEvent, Message, Refused, Sync, TableState, TalkLine, Ticket, Update } from "./protocol.js" */

/**
 * @typedef {object} Change
 * @property {boolean} reset the session's events and talk were replaced
 * @property {boolean} live it has just happened, as opposed to being caught up on
 * @property {GameEvent[]} events the new ones
 * @property {TalkLine[]} talk the new lines
 */

/**
 * @typedef {object} Command
 * @property {object} message
 * @property {number} member
 * @property {(answer: Ack) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

/** @type {Change} */
const NO_NEWS = { reset: false, live: true, events: [], talk: [] };
const KEPT_TALK = 100;
const STORAGE_RETRY_MS = 1_000;

export class Session {
  /** @type {GameEvent[]} This game's whole history, as the member on show may know it. */
  events = [];
  /** @type {TalkLine[]} */
  talk = [];
  connected = false;

  /** @type {TableState | null} */
  #state = null;
  /** @type {Map<string, Command>} */
  #unanswered = new Map();
  /** @type {Set<(change: Change) => void>} */
  #watchers = new Set();
  #serverAhead = 0;
  #shown;
  #line;
  #ended;

  /**
   * @param {string} code of a table for which this browser holds a ticket
   * @param {(reason: string) => void} ended called when none of its tickets works any more
   */
  constructor(code, ended) {
    this.code = code;
    /** One for each person who plays on this device. */
    this.tickets = kept(code).tickets;
    this.#shown = this.tickets[0];
    this.#ended = ended;
    this.#line = new Line(`/api${tablePath(code)}/socket`, {
      opened: () => {
        this.#hello(this.#state?.you?.member === this.member ? this.#state.version : undefined);
        for (const id of this.#unanswered.keys()) this.#transmit(id);
      },
      received: (message) => this.#receive(message),
      lost: () => {
        this.connected = false;
        if (this.#state) this.refresh();
      },
    });
  }

  /** There from the first change on. */
  get state() {
    if (!this.#state) throw new Error("The table has not been heard from yet");
    return this.#state;
  }

  /** The member whose eyes the page has asked for. `state.you` follows a moment later. */
  get member() {
    return this.#shown.member;
  }

  /** The seats of the people who play on this device. */
  get ownSeats() {
    return this.state.seats.filter((seat) => this.holds(seat.member));
  }

  get isHost() {
    return this.holds(this.state.host);
  }

  /** @param {number | null} member */
  holds(member) {
    return this.tickets.some((ticket) => ticket.member === member);
  }

  /** Draw something again from what is already known, after a change of this browser's own. */
  refresh() {
    this.#tell(NO_NEWS);
  }

  /** @param {number} time by the server's clock */
  localTime(time) {
    return time - this.#serverAhead;
  }

  /** @param {(change: Change) => void} watcher @returns {() => void} stops watching */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /**
   * Resent with the same id after each reconnection, so it acts once however the network behaves.
   * @param {string} type
   * @param {object} [fields]
   * @param {number | null} [member] one of this device's people; by default the one on show
   * @returns {Promise<Ack>}
   */
  send(type, fields = {}, member = null) {
    const id = randomHex(12);
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, {
        message: { ...fields, type, id },
        member: member ?? this.member,
        resolve,
        reject,
      });
      this.#transmit(id);
    });
  }

  /** @param {string} type @param {object} [fields] */
  sendAsHost(type, fields) {
    return this.send(type, fields, this.isHost ? this.state.host : null);
  }

  /** Send a command for each of this device's seats. @param {string} type @param {object} [fields] */
  sendForOwnSeats(type, fields) {
    return Promise.all(this.ownSeats.map((seat) => this.send(type, fields, seat.member)));
  }

  /**
   * See the table as another of this device's people does. Also takes up tickets kept since.
   * @param {number | null} member
   */
  show(member) {
    const tickets = kept(this.code).tickets;
    if (tickets.length) this.tickets = tickets;
    this.#shown = this.tickets.find((ticket) => ticket.member === member) ?? this.tickets[0];
    this.#hello();
  }

  close() {
    this.#line.close();
    this.#watchers.clear();
    this.#unanswered.clear();
  }

  /** @param {number} [since] */
  #hello(since) {
    const { token } = this.#shown;
    const also = this.tickets.map((ticket) => ticket.token).filter((other) => other !== token);
    this.#line.send({ type: "hello", token, since, also });
  }

  /** @param {string} id */
  #transmit(id) {
    const command = this.#unanswered.get(id);
    if (!command) return;
    this.#line.send({ ...command.message, as: command.member === this.member ? undefined : command.member });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "sync" || message.type === "update") this.#absorb(message);
    else if (message.type === "ack" || message.type === "error") this.#answer(message);
    else if (message.type === "bye") this.#dismissed(message);
  }

  /** @param {Sync | Update} message */
  #absorb(message) {
    const { events, talk } = message;
    const reset = message.type === "sync" && message.reset;
    const live = this.connected;
    if (message.type === "sync") {
      this.#state = message.state;
      this.#serverAhead = message.state.now - Date.now();
      this.connected = true;
      this.#line.established();
    } else this.#state = { ...this.state, ...message.state };
    this.events = reset ? events : this.events.concat(events);
    if (reset || talk.length) this.talk = (reset ? talk : this.talk.concat(talk)).slice(-KEPT_TALK);
    this.#forgetTheDeparted();
    this.#tell({ reset, live, events, talk: reset ? [] : talk });
  }

  /** Someone else who shared this device may have been removed. The one on show gets a `bye` instead. */
  #forgetTheDeparted() {
    const { seats, watchers, version } = this.state;
    const members = [...seats, ...watchers].map((each) => each.member);
    /** @param {Ticket} ticket */
    const gone = (ticket) =>
      ticket !== this.#shown && ticket.version <= version && !members.includes(ticket.member);
    this.tickets.filter(gone).forEach(dropTicket);
    this.tickets = this.tickets.filter((ticket) => !gone(ticket));
  }

  /** @param {Ack | Refused} answer */
  #answer(answer) {
    const id = answer.id ?? "";
    const command = this.#unanswered.get(id);
    if (answer.type === "error" && answer.error.code === "storage_unavailable") {
      setTimeout(() => this.#transmit(id), STORAGE_RETRY_MS);
      return;
    }
    this.#unanswered.delete(id);
    if (answer.type === "ack") command?.resolve(answer);
    else command?.reject(new Refusal(answer.error, this.#state?.game));
  }

  /** @param {Bye} bye */
  #dismissed({ reason, retry }) {
    if (retry) return this.#line.reconnect();
    // A damaged table may yet be repaired, and then its tickets work again.
    if (reason !== "table_damaged") dropTicket(this.#shown);
    const remaining = kept(this.code).tickets;
    if (reason === "table_damaged" || remaining.length === 0) {
      this.close();
      return this.#ended(reason);
    }
    this.tickets = remaining;
    this.#shown = remaining[0];
    return this.#line.reconnect();
  }

  /** @param {Change} change */
  #tell(change) {
    for (const watcher of [...this.#watchers]) watcher(change);
  }
}
