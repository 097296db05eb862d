// A move being put together tap by tap. Every path of taps comes from one of the view's legal actions,
// so nothing here knows which moves are allowed.

/**
 * One tap: a card in the hand, a seat, a card offered in the tray, or the confirming button.
 * @typedef {object} Pick
 * @property {"hand" | "seat" | "offer" | "confirm"} kind
 * @property {string} value
 * @property {string} [slot] which card in the row, since two may be alike
 */

/** @type {Pick} */
export const CONFIRM = { kind: "confirm", value: "" };

/** @type {(kind: Pick["kind"]) => (value: string) => Pick} */
const picker = (kind) => (value) => ({ kind, value });
const [hand, seat, offer] = [picker("hand"), picker("seat"), picker("offer")];

/**
 * The ways to tap out an action. A tap on a card never sends a move, since fingers slip on a row of cards.
 * @param {string} action such as "gift 2 spy"
 * @returns {Pick[][]}
 */
export function pathsTo(action) {
  const [verb, first, second] = action.split(" ");
  switch (verb) {
    case "give":
      return [[hand(first), CONFIRM]];
    case "take":
      return [[offer(first), CONFIRM]];
    case "gift":
      return [[hand(verb), seat(first), hand(second), CONFIRM]];
    case "contact":
      return [[hand(verb), seat(first), offer(second)]];
    case "mediate":
      return [
        [hand(verb), seat(first), seat(second)],
        [hand(verb), seat(second), seat(first)],
      ];
    default:
      return [[hand(verb), first === undefined ? CONFIRM : seat(first)]];
  }
}

/** @type {(a: Pick, b: Pick | undefined) => boolean} */
const alike = (a, b) => a.kind === b?.kind && a.value === b.value;

export class Draft {
  /** @type {Pick[]} */
  picks = [];

  /** @param {string[]} legal */
  constructor(legal) {
    this.paths = legal.flatMap((action) => pathsTo(action).map((steps) => ({ action, steps })));
  }

  /** @param {number} depth how many of the picks to keep */
  #open(depth) {
    const kept = this.picks.slice(0, depth);
    return this.paths.filter(({ steps }) => kept.every((pick, index) => alike(pick, steps[index])));
  }

  /** What may be tapped after the first `depth` picks. */
  choices(depth = this.picks.length) {
    const next = this.#open(depth).flatMap(({ steps }) => steps[depth] ?? []);
    return next.filter((pick, index) => next.findIndex((other) => alike(pick, other)) === index);
  }

  /** What is asked for now, if anything. @returns {Pick["kind"] | undefined} */
  get awaited() {
    return this.choices()[0]?.kind;
  }

  /** The finished move's text, or undefined while taps are missing. */
  get action() {
    return this.#open(this.picks.length).find(({ steps }) => steps.length === this.picks.length)?.action;
  }

  /** @param {Pick} pick */
  #placeOf(pick) {
    return this.picks.findIndex((made) => alike(made, pick) && made.slot === pick.slot);
  }

  /** @param {Pick} pick */
  has(pick) {
    return this.#placeOf(pick) >= 0;
  }

  /** The latest step at which this is a choice, or -1. @param {Pick} pick */
  #stepFor(pick) {
    let depth = this.picks.length;
    while (depth >= 0 && !this.choices(depth).some((choice) => alike(choice, pick))) depth--;
    return depth;
  }

  /** @param {Pick} pick */
  accepts(pick) {
    return this.has(pick) || this.#stepFor(pick) >= 0;
  }

  /**
   * Tapping something again takes it back; tapping a choice of an earlier step changes that step.
   * @param {Pick} pick one that `accepts` allows
   */
  tap(pick) {
    if (this.has(pick)) this.picks = this.picks.slice(0, this.#placeOf(pick));
    else this.picks = [...this.picks.slice(0, this.#stepFor(pick)), pick];
  }

  cancel() {
    this.picks = [];
  }
}
