// The shell's side of the contract in board.js: what a board is shown, and what it may ask for.

import { openRules } from "../app/rules.js";
import { attempt, toast } from "../app/toast.js";
import { keep, kept } from "../net/tickets.js";
import { botOf } from "../room/person.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session @returns {import("../board.js").BoardState} */
export function boardState(session) {
  const { you, seats, host, view, guide, rules, settings, clock, game_id: gameId } = session.state;
  const { read } = kept(session.code);
  return {
    seat: you?.seat ?? null,
    seats: seats.map((seat) => ({
      name: seat.name ?? "",
      bot: botOf(seat),
      present: seat.online,
      covered: seat.stand_in !== null,
      host: seat.member !== null && seat.member === host,
      wins: seat.wins,
      hints: seat.hints,
    })),
    view,
    guide,
    rules,
    notebook: settings.notebook,
    sharedDevice: session.ownSeats.length > 1,
    catchLockedUntil: you?.catch_locked_until ? session.localTime(you.catch_locked_until) : null,
    clock: clock && { seat: clock.seat, endsAt: session.localTime(clock.until), seconds: settings.clock },
    roundsRead: read?.gameId === gameId ? read.round : 0,
  };
}

/** @param {Session} session @returns {import("../board.js").Host} */
export function boardHost(session) {
  return {
    act: async (action) => {
      await session.send("act", { version: session.state.version, action });
    },
    dismissRound: (round) => {
      keep(session.code, { read: { gameId: session.state.game_id, round } });
      if (session.state.round_wait) attempt(session.sendForOwnSeats("dismiss", { round }));
    },
    toast,
    openRules: () => openRules(session.state),
  };
}
