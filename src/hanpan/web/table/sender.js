// Sends a turn's move, one at a time. The server's answer comes before the state that shows the move,
// so the sender stays busy until that state has arrived.

const DOUBLE_TAP_MS = 600;

export class Sender {
  /** @type {unknown} */
  #position;
  /** @type {string[] | null} */
  #sending = null;
  #sentAt = -Infinity;
  #host;
  #onRefused;

  /**
   * @param {import("../board.js").Host} host
   * @param {(refusal: import("../board.js").Refusal) => void} onRefused the sender is free again by then
   */
  constructor(host, onRefused) {
    this.#host = host;
    this.#onRefused = onRefused;
  }

  /** The actions on their way, if any. */
  get sending() {
    return this.#sending;
  }

  /**
   * Call at every update.
   * @param {unknown} position any plain value that each turn's action changes, and nothing else does
   */
  observe(position) {
    if (position !== this.#position) this.#sending = null;
    this.#position = position;
  }

  /**
   * False during a move, and for the second half of a double tap that a fast server has outrun:
   * another card may have slid under the finger by then.
   * @param {UIEvent} tap
   */
  accepts(tap) {
    return !this.#sending && !(tap.detail > 1 && performance.now() - this.#sentAt < DOUBLE_TAP_MS);
  }

  /** @param {string[]} actions applied all or nothing */
  async send(actions) {
    if (this.#sending) return;
    this.#sending = actions;
    this.#sentAt = performance.now();
    try {
      await this.#host.act(actions.length === 1 ? actions[0] : actions);
    } catch (refusal) {
      if (this.#sending === actions) this.#sending = null;
      this.#onRefused(/** @type {import("../board.js").Refusal} */ (refusal));
    }
  }
}
