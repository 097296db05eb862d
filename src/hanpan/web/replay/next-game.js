// Someone who steps from a result into its replay is still at the table: a rematch waits, and they are told.

import { link } from "../app/router.js";
import { region } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { listOf, t } from "../lib/text.js";
import { request, tablePath } from "../net/api.js";
import { tableOf } from "../net/games.js";
import { Session } from "../net/session.js";

/** @param {string} id of the game on show @param {AbortSignal} left */
export function nextGameNotice(id, left) {
  const notice = el("div", { class: "replay-notice", role: "status" });
  const code = tableOf(id);
  if (code) stayAt(code, id, notice, left);
  return notice;
}

/** @param {string} code @param {string} id @param {HTMLElement} notice @param {AbortSignal} left */
async function stayAt(code, id, notice, left) {
  // Asked without a ticket, which would wake a later game that is paused there.
  const state = await request(tablePath(code)).catch(() => null);
  if (left.aborted || state?.game_id !== id) return;
  const session = new Session(code, () => {});
  left.addEventListener("abort", () => session.close());
  const redraw = region(
    notice,
    () => news(session, id),
    () => {
      const words = news(session, id);
      const dismiss = iconButton("close", t("app.close"), { onclick: () => notice.replaceChildren() });
      const back = link(`/t/${code}`, { class: "button gold" }, t("replay.next.go"));
      return words !== null && [el("p", null, words), back, dismiss];
    },
  );
  session.watch(() => {
    redraw();
    // A game that goes on without them must not wait for their turn.
    if (session.state.game_id !== id) session.close();
  });
}

/** @param {Session} session @param {string} id */
function news(session, id) {
  const { game_id: current, status, seats } = session.state;
  if (current !== id) return t(status === "lobby" ? "replay.next.lobby" : "replay.next.dealt");
  const eager = seats.filter((seat) => seat.rematch && !seat.program && !session.holds(seat.member));
  return eager.length > 0
    ? t("replay.next.asked", { names: listOf(eager.map((seat) => seat.name ?? "")) })
    : null;
}
