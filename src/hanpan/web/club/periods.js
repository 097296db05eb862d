// Dates and periods in the reader's language.

import { language, t } from "../lib/text.js";

/** @typedef {import("./protocol.js").ClubStandings & Partial<import("./protocol.js").ClubEvening>} Standings */

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { year: "numeric", month: "long", day: "numeric", weekday: "long" };

/** @param {string} period such as 2026-12 */
export const monthName = (period) =>
  new Date(`${period}-01`).toLocaleDateString(language, { year: "numeric", month: "long", timeZone: "UTC" });

/** @param {number} at @param {string} timeZone the club's */
export const dayName = (at, timeZone) => new Date(at).toLocaleDateString(language, { ...DAY, timeZone });

/** @param {number} at @param {string} timeZone the club's */
export const timeOfDay = (at, timeZone) =>
  new Date(at).toLocaleTimeString(language, { hour: "numeric", minute: "2-digit", timeZone });

/** @param {Standings} standings */
export function periodName({ period, date, games = 0 }) {
  if (!date) return period === "all" ? t("club.period.all_name") : monthName(period);
  const day = new Date(date).toLocaleDateString(language, { ...DAY, timeZone: "UTC" });
  return `${day} · ${t("club.game_count", { count: games })}`;
}
