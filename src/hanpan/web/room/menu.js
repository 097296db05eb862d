import { askName } from "../app/forms.js";
import { openPreferences } from "../app/preferences.js";
import { navigate } from "../app/router.js";
import { attempt, toast } from "../app/toast.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { site } from "../lib/platform.js";
import { listOf, t } from "../lib/text.js";
import { reloadOnceConnected } from "../play/load.js";
import { askWho } from "./who.js";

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
  const invite = async () => {
    const code = await fetched(session, import("../lobby/invitation.js"));
    if (code) openDialog({ title: t("invite.title"), body: code.invitation(session.code).element });
  };
  const settings = async () =>
    (await fetched(session, import("../lobby/table-settings.js")))?.openTableSettings(session);
  const move = async () => (await fetched(session, import("./move.js")))?.openMove(session);
  const { event } = session.state;
  const origin = session.billing?.()?.origin ?? session.club?.origin;
  const dialog = openDialog({
    title: t("menu.title"),
    body: el(
      "ul",
      { class: "frame-menu" },
      !site && !event && item("share", t("invite.title"), invite),
      !site && item("screen", t("menu.screen"), () => offerScreen(session)),
      item("people", t("people.title"), () => showPeople(session)),
      !event && item("clock", t("settings.title"), settings),
      renamable(session).length > 0 && item("face", t("menu.rename"), () => rename(session)),
      !site && item("phone", t("move.title"), move),
      item("sliders", t("prefs.title"), openPreferences),
      origin && item("crown", origin.label, () => navigate(origin.path)),
      item("back", t("menu.home"), () => navigate("/")),
      item("leave", t("menu.leave"), () => leave(session)),
    ),
  });
}

/** @param {Session} session */
export const showPeople = async (session) =>
  (await fetched(session, import("./people.js")))?.openPeople(session);

/** @param {Session} session */
export const offerScreen = async (session) =>
  (await fetched(session, import("../screen/offer.js")))?.openOffer(session.code);

/** @param {Session} session */
export const showRulesInForce = async (session) =>
  (await fetched(session, import("../options/details.js")))?.openRulesInForce(session);

/**
 * An item's code is fetched when it is first chosen.
 * @template Module
 * @param {Session} session
 * @param {Promise<Module>} loading
 */
function fetched(session, loading) {
  return loading.catch(() => {
    toast(t("error.unreachable"));
    reloadOnceConnected(session);
  });
}

/** A club's members go by their names in the club. @param {Session} session */
const renamable = ({ people, member: holder, state }) =>
  people.filter(({ member }) => (holder ?? member) === member && !state.club?.members.includes(member ?? 0));

/** @param {Session} session */
async function rename(session) {
  const who = await askWho(session, t("menu.rename"), renamable(session));
  if (!who) return;
  askName({
    title: session.shared ? t("menu.rename_one", { name: who.name }) : t("menu.rename"),
    action: t("app.save"),
    own: !session.shared,
    submit: (name) => session.send("rename", { name }, who.member),
  });
}

/** @param {Session} session */
export async function leave(session) {
  const who = await askWho(session, t("menu.leave"));
  if (!who) return;
  const { shared, state, ownSeats, people } = session;
  const seatAtStake = state.status === "playing" && ownSeats.some((seat) => seat.member === who.member);
  const staying = people.filter(({ member }) => member !== who.member);
  const forfeit = seatAtStake && !shared && session.billing?.()?.forfeit;
  const words = [
    forfeit ||
      t(seatAtStake ? (shared ? "menu.leave_playing_one" : "menu.leave_playing") : "menu.leave_idle", {
        name: who.name,
      }),
    shared &&
      staying.length > 0 &&
      t("menu.leave_others", { names: listOf(staying.map(({ name }) => name ?? "")) }),
  ];
  const title = shared ? t("menu.leave_title_one", { name: who.name }) : t("menu.leave_title");
  if (!(await confirmDialog({ title, text: words.filter(Boolean).join(" "), confirm: t("menu.leave") })))
    return;
  // Someone who watched here before their seat was moved in has two tickets, and the socket's goes last.
  if (!shared) for (const { member } of staying) await attempt(session.send("leave", {}, member));
  await attempt(session.send("leave", {}, who.member));
}
