// The club's menu: one's own affairs, and the organiser's.

import { askName } from "../app/forms.js";
import { attempt } from "../app/toast.js";
import { setting, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { leaveClub, signOut, signOutOthers } from "./departure.js";
import { keyName, openKey } from "./keys.js";
import { deleteClub, memberTools, renewLink, retitle } from "./organiser.js";
import { face, item, itemList, liveDialog } from "./parts.js";
import { dayName } from "./periods.js";

/** @import { Club } from "./club.js" */

/** @param {Club} club */
export function openMenu(club) {
  const keptUntil = () => t("club.kept_until", { day: dayName(club.state.kept_until, club.state.zone) });
  const shows = () => [club.isOrganiser, club.state.open, club.state.you.phones, keptUntil()];
  liveDialog(club, t("club.menu"), shows, () => [
    ...(club.isOrganiser ? organiserPart(club) : []),
    el("h3", null, t("club.menu.own")),
    ownPart(club),
    el("p", { class: "note" }, keptUntil()),
  ]);
}

/** @param {Club} club */
function organiserPart(club) {
  const joining = toggle({
    label: t("club.joining"),
    value: club.state.open,
    change: (open) => attempt(club.post("/configure", { open })),
  });
  return [
    el("h3", null, t("club.tools")),
    setting(joining, t("club.joining.help")),
    itemList(
      item("people", t("club.members"), () => openMembers(club), t("club.members.help")),
      item("file", t("club.retitle"), () => retitle(club)),
      item("again", t("club.renew"), () => renewLink(club)),
      item("close", t("club.delete"), () => deleteClub(club)),
    ),
  ];
}

/** @param {Club} club */
function ownPart(club) {
  const others = club.state.you.phones - 1;
  const rename = () =>
    askName({
      title: t("menu.rename"),
      action: t("app.save"),
      own: false,
      submit: (name) => club.post("/rename", { name, portrait: club.state.you.portrait }),
    });
  return itemList(
    item("phone", keyName(club), () => openKey(club), t("club.key.help")),
    item("face", t("menu.rename"), rename),
    others > 0 && item("eye", t("club.others", { count: others }), () => signOutOthers(club)),
    item("back", t("club.sign_out"), () => signOut(club)),
    item("leave", t("club.leave"), () => leaveClub(club)),
  );
}

/** @param {Club} club */
function openMembers(club) {
  const members = () => [...club.state.standings].sort((a, b) => a.name.localeCompare(b.name));
  /** @param {import("./protocol.js").ClubRow} row */
  const memberItem = (row) =>
    item(
      face(row),
      row.name,
      () => openDialog({ title: row.name, body: memberTools(club, row) }),
      t("club.tally", { games: row.games, wins: row.wins }),
    );
  liveDialog(club, t("club.members"), members, () => itemList(members().map(memberItem)));
}
