// A game as one seat saw it, at any number of moves.

import { t } from "../lib/text.js";
import { request } from "../net/api.js";
import { gamePath } from "../net/record.js";

/** @param {string} id @param {number | null} seat null for a spectator */
export const fetchReel = async (id, seat) =>
  new Reel(await request(`${gamePath(id)}/replay${seat === null ? "" : `?seat=${seat}`}`));

export class Reel {
  /** The view after each number of moves. @type {any[]} */
  views = [];
  #footage;

  /** @param {import("./types.js").Footage} footage */
  constructor(footage) {
    this.#footage = footage;
    this.game = footage.game;
    this.rules = footage.rules;
    this.seat = footage.seat;
    this.frames = footage.frames;
    this.end = footage.frames.length - 1;
    this.names = footage.names.map((name, seat) => name ?? t("replay.seat", { number: seat }));
    for (const { view } of footage.frames) this.views.push({ ...this.views.at(-1), ...view });
  }

  /** Empty for a record of an unfinished game. @returns {number[]} */
  get winners() {
    return this.views[this.end].winners;
  }

  /** What was shown by the moves after `from`, up to `to`. The deal is move 0. @param {number} from @param {number} to */
  events(from, to) {
    return this.frames.slice(from + 1, to + 1).flatMap((frame) => frame.events);
  }

  /** @param {number} move */
  tookHintAt(move) {
    return this.#footage.hints.some((hint) => hint.move === move);
  }

  /** @param {number} move @returns {import("../board.js").BoardSeat[]} */
  seats(move) {
    const { bots, takeovers, hints } = this.#footage;
    /** @type {(seat: number) => (entry: {move: number, seat: number}) => boolean} */
    const soFar = (seat) => (entry) => entry.seat === seat && entry.move <= move;
    return this.names.map((name, seat) => {
      const changes = takeovers.filter(soFar(seat));
      const by = changes.at(-1)?.by;
      return {
        name: changes.filter((change) => change.by === "person").at(-1)?.name ?? name,
        bot: by === "person" ? null : bots[seat],
        present: true,
        covered: by !== undefined && by !== "person" && !bots[seat],
        host: false,
        wins: 0,
        hints: hints.filter(soFar(seat)).length,
      };
    });
  }
}
