import { loadText } from "../lib/text.js";

/**
 * Fetch a game's board and its words.
 * @param {string} game
 * @returns {Promise<import("../board.js").Mount>}
 */
export async function loadGame(game) {
  const [board] = await Promise.all([import(`../${game}/board.js`), loadText(game)]);
  return board.mount;
}
