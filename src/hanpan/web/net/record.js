// A game's record as a file: saving one, and opening one.

import { el } from "../lib/dom.js";
import { site } from "../lib/platform.js";
import { request } from "./api.js";
import { keepGame, keptGame } from "./games.js";
import { Refusal } from "./refusal.js";

/** What the other kind of file, a player's own record, calls itself. */
export const PLAYER_FILE = "hanpan-player";

/** A server reads no more than this, and a phone should not spend minutes sending it a film. */
const LARGEST_FILE = 8 << 20;

/** @param {string} id */
export const gamePath = (id) => `/games/${encodeURIComponent(id)}`;

/**
 * Save it with what this browser witnessed of its shuffle. It comes from the server, since the
 * browsers inside Android's apps cannot save a file that a page has made.
 * @param {string} id
 */
export async function downloadRecord(id) {
  // A failed download would say nothing of why.
  await request(`${gamePath(id)}/record`);
  const witness = keptGame(id)?.witness;
  const query = witness ? `?witness=${encodeURIComponent(JSON.stringify(witness))}` : "";
  const href = `/api${gamePath(id)}/download${query}`;
  el("a", (await site?.fileAt(href)) ?? { href, download: "" }).click();
}

/**
 * The server works out the file's encoding, so it gets the bytes untouched.
 * @param {File} file
 * @returns {Promise<string>} the game's id
 */
export async function uploadRecord(file) {
  if (file.size > LARGEST_FILE) throw new Refusal({ code: "too_large" });
  const { id } = await request("/games", { body: file });
  const { game, meta } = await request(`${gamePath(id)}/record`);
  const names = Array.isArray(meta?.names) ? meta.names.filter(Boolean).map(String) : [];
  keepGame({ id, game, names, seat: null, standing: "file" });
  return id;
}
