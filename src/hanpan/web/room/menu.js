import { askName } from "../app/forms.js";
import { openPreferences } from "../app/preferences.js";
import { navigate } from "../app/router.js";
import { attempt } from "../app/toast.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { invitation } from "../lobby/invitation.js";
import { openTableSettings } from "../lobby/table-settings.js";
import { openMove } from "./move.js";
import { openPeople } from "./people.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
export function openMenu(session) {
  /** @param {import("../lib/icons.js").IconName} picture @param {string} label @param {() => unknown} open */
  const item = (picture, label, open) => {
    const onclick = () => {
      dialog.close();
      open();
    };
    return el("li", null, el("button", { type: "button", onclick }, icon(picture), label));
  };
  const invite = () => openDialog({ title: t("invite.title"), body: invitation(session.code).element });
  const dialog = openDialog({
    title: t("menu.title"),
    body: el(
      "ul",
      { class: "frame-menu" },
      item("share", t("invite.title"), invite),
      item("people", t("people.title"), () => openPeople(session)),
      item("clock", t("settings.title"), () => openTableSettings(session)),
      item("face", t("menu.rename"), () => rename(session)),
      item("phone", t("move.title"), () => openMove(session)),
      item("sliders", t("prefs.title"), openPreferences),
      item("back", t("menu.home"), () => navigate("/")),
      item("leave", t("menu.leave"), () => leave(session)),
    ),
  });
}

/** @param {Session} session */
function rename(session) {
  const own = session.tickets.length === 1;
  askName({
    title: t("menu.rename"),
    action: t("app.save"),
    own,
    submit: (name) => session.send("rename", { name }),
  });
}

/** @param {Session} session */
export async function leave(session) {
  const seatAtStake = session.state.status === "playing" && session.ownSeats.length > 0;
  const text = t(seatAtStake ? "menu.leave_playing" : "menu.leave_idle");
  if (!(await confirmDialog({ title: t("menu.leave_title"), text, confirm: t("menu.leave") }))) return;
  // The socket belongs to the member on show, who therefore goes last.
  const others = session.tickets.filter((ticket) => ticket.member !== session.member);
  for (const { member } of others) await attempt(session.send("leave", {}, member));
  await attempt(session.send("leave"));
}
