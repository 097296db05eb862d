// Muting someone for this browser alone. The host's mute, for everyone, is the server's.

import { keep, kept } from "../net/tickets.js";

/** @param {string} code */
export const mutedHere = (code) => kept(code).muted ?? [];

/** @param {string} code @param {number} member @param {boolean} muted */
export function muteHere(code, member, muted) {
  const others = mutedHere(code).filter((each) => each !== member);
  keep(code, { muted: muted ? [...others, member] : others });
}
