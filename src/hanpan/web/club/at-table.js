// A club's table: coming in as a member, and the way back.

import { link, navigate } from "../app/router.js";
import { el } from "../lib/dom.js";
import { replaceAddress } from "../lib/history.js";
import { t } from "../lib/text.js";
import { asRefusal } from "../net/refusal.js";
import { keep, kept } from "../net/tickets.js";
import { askClub, clubAddress, keepClubTicket } from "./club.js";
import { addCompanion } from "./companions.js";
import { listenForEvent } from "./event/summons.js";
import { loadClubParts } from "./load.js";
import { membership, memberships } from "./memberships.js";
import { followPoints } from "./points.js";

/** @import { Session } from "../net/session.js" */
/** @import { Membership } from "./memberships.js" */

/**
 * A member who has followed the table's own link is not asked for a name.
 * @param {string} code @param {string} tag the club's
 * @returns {Promise<boolean>} false for a guest, and for someone who is no longer a member
 */
export async function enterAsMember(code, tag) {
  const own = memberships().find((each) => each.tag === tag);
  if (!own) return false;
  // Whoever left, was sent out or moved on to another phone must not be seated again by going Back or waking a tab.
  if (kept(code).club) {
    replaceAddress(clubAddress(own.id));
    navigate(clubAddress(own.id));
    return true;
  }
  try {
    keepClubTicket(own.id, await askClub(own.id, `/tables/${code}/seats`, { body: {}, token: own.token }));
  } catch (error) {
    if (["bad_token", "no_club", "table_locked"].includes(asRefusal(error).code)) return false;
    throw error;
  }
  navigate(`/t/${code}`);
  return true;
}

/** A seat that was moved into a member's browser has come without its club. @param {string} code @param {string} tag */
export function adopt(code, tag) {
  const own = memberships().find((each) => each.tag === tag);
  if (!own) return;
  keep(code, { club: own.id });
  navigate(`/t/${code}`);
}

/** @param {string} id the club's @returns {Promise<(session: Session, left: AbortSignal) => void>} */
export async function loadClubTable(id) {
  await loadClubParts();
  return (session, left) => {
    const own = membership(id);
    if (!own) return;
    follow(session, own, left);
    const stopWatching = session.watch(() => {
      stopWatching();
      if (!session.state.event) listenForEvent(own, left);
    });
  };
}

/** @param {Session} session @param {Membership} own @param {AbortSignal} left */
function follow(session, own, left) {
  const path = clubAddress(own.id);
  const label = t("club.back");
  session.club = {
    origin: { label, path },
    banner: el(
      "div",
      { class: "club-banner panel" },
      el(
        "p",
        { class: "setting-words" },
        el("b", null, own.title),
        el("span", { class: "note" }, t("club.lobby.note")),
      ),
      link(path, { class: "button" }, label),
    ),
    wayBack: () => link(path, { class: "button gold", "data-key": "club" }, t("club.back.short")),
    pointsOf: followPoints(session, own, left),
    shareDevice: (asGuest) => addCompanion(session, own.id, asGuest),
  };
}
