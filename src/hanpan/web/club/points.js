// The points of the game just played, for the rows of its result.

import { el, fill } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { asRefusal } from "../net/refusal.js";
import { pause } from "../table/queue.js";
import { askClub } from "./club.js";
import { earned } from "./games.js";

/** @import { ClubGame, ClubSeat } from "./protocol.js" */

const RETRY_MS = 1_500;

/**
 * @param {import("../net/session.js").Session} session
 * @param {import("./memberships.js").Membership} own
 * @param {AbortSignal} left
 * @returns {(seat: number) => HTMLElement} filled in when the club has answered
 */
export function followPoints(session, { id, token }, left) {
  /** @type {HTMLElement[]} */
  let cells = [];
  const cell = (/** @type {number} */ seat) => (cells[seat] ??= el("strong", { class: "club-earned" }));
  /** @type {string | null} */
  let asked = null;

  /** A finished table may have no more news, so nothing else would bring another try. @returns {Promise<ClubGame | void>} */
  async function fetchGame(/** @type {string | null} */ gameId) {
    while (!left.aborted && gameId === session.state.game_id) {
      try {
        return await askClub(id, `/games/${gameId}`, { token });
      } catch (error) {
        if (!asRefusal(error).isPassing) return;
      }
      await pause(RETRY_MS);
    }
  }

  session.watch(async () => {
    const { result, game_id: gameId } = session.state;
    if (!result || gameId === asked) return;
    [asked, cells] = [gameId, []];
    const game = await fetchGame(gameId);
    if (!game || gameId !== asked) return;
    for (const seat of game.seats) {
      const counts = seat.kind === "member" && !game.practice;
      const worth = counts || seat.kind !== "member" ? earned(seat) : t("club.practice");
      cell(seat.seat).classList.toggle("counts", counts);
      fill(cell(seat.seat), ownerUnless(result[seat.seat].name, seat), worth);
    }
  });
  return cell;
}

/**
 * A row names whoever finished in the seat, but its points are for whoever made most of its moves.
 * @param {string | null} finisher @param {ClubSeat} seat
 */
const ownerUnless = (finisher, { name }) =>
  name !== null && name !== finisher && [el("small", null, t("club.points.for", { name })), " "];
