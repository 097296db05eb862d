import { hasText, t } from "../lib/text.js";

/** The server's "no", or its silence, with a message in the player's language. */
export class Refusal extends Error {
  /**
   * @param {import("./protocol.js").ErrorBody} body
   * @param {string} [game] whose catalogue words an illegal move
   */
  constructor({ code, message, rule, cause }, game) {
    const keys = [rule && `${game}.refusal.${code}`, cause && `error.${code}.${cause}`, `error.${code}`];
    const key = keys.find((each) => each && hasText(each));
    super(key ? t(key) : t("error.unknown", { reason: message ?? code }));
    this.code = code;
    this.isByTheRules = Boolean(rule);
    /** Asking again may help. */
    this.isPassing = ["unreachable", "too_busy", "rate_limited", "storage_unavailable"].includes(code);
    /** The server's own words, in English. */
    this.detail = message;
  }
}

/**
 * Anything but a refusal is a fault in the page, and is thrown on.
 * @param {unknown} error
 * @returns {Refusal}
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
