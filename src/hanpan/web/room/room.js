// The screen at /t/CODE: the door for a newcomer, the table for anyone with a ticket.

import { link, navigate } from "../app/router.js";
import { homeLink, showPanel } from "../app/screen.js";
import { attempt, toast } from "../app/toast.js";
import { closeDialogs } from "../lib/dialog.js";
import { el, fill, loadStyle } from "../lib/dom.js";
import { replaceAddress } from "../lib/history.js";
import { here } from "../lib/platform.js";
import { recall } from "../lib/storage.js";
import { loadText, t } from "../lib/text.js";
import { keepGamesOf } from "../net/games.js";
import { Session } from "../net/session.js";
import { kept } from "../net/tickets.js";
import { witnessShuffles } from "../net/witness.js";
import { reloadOnceConnected } from "../play/load.js";
import { stayAwake } from "./awake.js";
import { Frame } from "./frame.js";

const STYLES = [
  "room/frame.css",
  "lobby/lobby.css",
  "play/play.css",
  "play/cover.css",
  "play/hint.css",
  "play/result.css",
  "talk/talk.css",
];

/** @type {import("../app/router.js").Screen} */
export async function show(root, part, left) {
  const code = part.toUpperCase();
  const key = new URLSearchParams(here().hash.slice(1)).get("move");
  replaceAddress(`/t/${code}`);
  const { stage, club } = kept(code);
  const [follow] = await Promise.all([
    club
      ? import("../club/at-table.js").then(({ loadClubTable }) => loadClubTable(club))
      : stage && import("../ladder/climb.js").then(({ loadClimb }) => loadClimb()),
    loadText("options"),
    ...STYLES.map(loadStyle),
  ]);
  if (key) await attempt((await import("./move.js")).claimSeat(code, key));
  if (left.aborted) return;
  if (kept(code).tickets.length === 0) await (await import("./door.js")).showDoor(root, code);
  else enter(root, code, left, follow);
}

/** @param {HTMLElement} root @param {string} code @param {AbortSignal} left @param {(session: Session, left: AbortSignal) => void} [follow] */
function enter(root, code, left, follow) {
  const session = new Session(code, (reason) => {
    frame.destroy();
    closeDialogs();
    farewell(root, code, reason, session.club?.origin);
  });
  witnessShuffles(session);
  stayAwake(session, left);
  keepGamesOf(session);
  if (follow) follow(session, left);
  const frame = new Frame(session);
  fill(root, frame.element);
  const stopWatching = session.watch(() => {
    stopWatching();
    const { event, club } = session.state;
    if (club && !event && !follow && recall("clubs", []).length > 0)
      import("../club/at-table.js").then(({ adopt }) => left.aborted || adopt(code, club.tag), console.error);
    if (!event) return;
    import("../club/event/at-table.js")
      .then(({ followEvent }) => followEvent(session, frame, left))
      .catch(() => session.watch(() => reloadOnceConnected(session)));
  });
  left.addEventListener("abort", () => {
    session.close();
    frame.destroy();
  });
}

/** @param {HTMLElement} root @param {string} code @param {string} reason @param {{label: string, path: string}} [origin] */
function farewell(root, code, reason, origin) {
  const away = origin ? link(origin.path, { class: "button" }, origin.label) : homeLink();
  if (reason === "left") navigate(origin?.path ?? "/");
  else if (reason === "bad_token") {
    navigate(`/t/${code}`);
    toast(t("error.bad_token"));
  } else if (reason === "removed" || reason === "moved") {
    showPanel(root, t(`bye.${reason}`), el("p", null, t(`bye.${reason}.note`)), away);
  } else showPanel(root, t("door.closed"), el("p", null, t(`error.${reason}`)), away);
}
