// Waiting for a game's review, and the signs that stand for its verdicts.

import { el } from "../lib/dom.js";
import { site } from "../lib/platform.js";
import { language } from "../lib/text.js";
import { request } from "../net/api.js";
import { gamePath } from "../net/record.js";
import { asRefusal } from "../net/refusal.js";
import { keepSlips } from "../puzzle/slips.js";
import { pause } from "../table/queue.js";

/** @import { Judged, Review } from "./types.js" */

const ASK_EVERY_MS = 400;
const RETRY_MS = 1_500;
const RETRIES = 4;

/** @type {Judged["verdict"][]} */
export const SLIPS = ["inaccuracy", "mistake", "blunder"];
const SIGNS = {
  forced: "–",
  best: "★",
  close: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
  turning: "◆",
};

/** @param {Judged} row */
export const isSlip = ({ verdict }) => SLIPS.includes(verdict);

/** Whose seat it is at the end. @param {Review} review @param {import("./reel.js").Reel} reel @param {number} seat */
export function lastHolder({ people }, reel, seat) {
  const holders = people.filter((person) => person.seat === seat && !person.earlier && !person.stand_in);
  const { name } = reel.tenureAt(seat, reel.end);
  return holders.find((person) => person.label === name) ?? holders.at(-1);
}

/**
 * As the review's sentences round it. Halves go to the even side, so a chance and its rest make 100%.
 * @param {number} chance
 */
export function wholePercent(chance) {
  const tenths = Math.round(chance * 1000);
  const whole = tenths % 20 === 5 ? (tenths - 5) / 10 : Math.round(tenths / 10);
  return `${tenths > 0 && tenths < 1000 ? Math.min(Math.max(whole, 1), 99) : whole}%`;
}

/**
 * Everyone's chances after each number of moves, as the table then stands. Where a race has just ended,
 * that is the next one's opening, and `result` is how the last came out.
 * @param {Review} review
 */
export const standings = ({ chances, restarts }) =>
  chances.map((row, move) => {
    const opening = restarts.find((restart) => restart.move === move)?.chances;
    return { now: opening ?? row, result: opening && row };
  });

/** @param {keyof typeof SIGNS} kind */
export const sign = (kind) => el("span", { class: ["review-sign", kind], "aria-hidden": true }, SIGNS[kind]);

/**
 * @param {string} id
 * @param {number | null} seat whose moves come first, where a review is slow enough for that to matter
 * @param {AbortSignal} left the server stops working once nobody asks
 * @param {(share: number, early: (Judged & {move: number})[]) => void} onProgress
 * @returns {Promise<Review | null>} null if the player left first
 */
export async function awaitReview(id, seat, left, onProgress) {
  const first = site && seat !== null ? `&first=${seat}` : "";
  for (let failures = 0; !left.aborted;) {
    try {
      const answer = await request(`${gamePath(id)}/review?lang=${language}${first}`);
      if (answer.moves) {
        keepSlips(id, answer);
        return answer;
      }
      failures = 0;
      onProgress(answer.done / answer.total, answer.early ?? []);
    } catch (error) {
      if (!asRefusal(error).isPassing || ++failures > RETRIES) throw error;
    }
    await pause(failures ? RETRY_MS : ASK_EVERY_MS);
  }
  return null;
}
