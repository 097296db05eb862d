import { el } from "../lib/dom.js";
import { asRefusal } from "../net/refusal.js";

const SHORTEST_MS = 2_500;
const MS_PER_CHARACTER = 50;

/** @type {HTMLElement | undefined} */
let showing;

/**
 * A short notice that replaces the one before it and takes no taps.
 * @param {string} text
 * @param {{silent?: boolean}} [options] silent: screen readers have been told some other way
 */
export function toast(text, { silent = false } = {}) {
  showing?.remove();
  const node = (showing = el("p", { class: "toast ringed", role: silent ? null : "alert" }, text));
  // Everything outside an open dialog is inert, and lies under it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(node);
  setTimeout(() => node.remove(), SHORTEST_MS + MS_PER_CHARACTER * text.length);
}

/**
 * Wait for a request, and tell the player if it is refused.
 * @param {Promise<unknown>} request
 * @returns {Promise<boolean>} whether it went through
 */
export async function attempt(request) {
  try {
    await request;
    return true;
  } catch (error) {
    toast(asRefusal(error).message);
    return false;
  }
}
