// A table's code, link and QR code, and who can reach them.

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { request, tablePath } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { linkBox } from "./link.js";

/** @import { Invite } from "../net/protocol.js" */

/** The flags of `hanpan serve` that reach further. */
const WIDER = { computer: ["lan", "share"], network: ["share"], internet: [] };

/** Fills itself in once the server has said which address it goes by. @param {string} code */
export function invitation(code) {
  const node = el("div", { class: "lobby-invitation stack" });
  async function load() {
    try {
      fill(node, contents(code, await request(`${tablePath(code)}/invite`)));
    } catch (error) {
      fill(
        node,
        el("p", { class: "problem" }, asRefusal(error).message),
        button(t("app.retry"), { onclick: load }),
      );
    }
  }
  load();
  return node;
}

/** @param {string} code @param {Invite} invite */
function contents(code, { url, reach }) {
  const showQr = () =>
    openDialog({ title: t("invite.qr"), body: [qrCode(code), el("p", { class: "lobby-url note" }, url)] });
  // It rejects when the player thinks better of it.
  const share = () => navigator.share({ text: t("invite.message"), url }).catch(() => {});
  return [
    el(
      "div",
      { class: "lobby-code-row" },
      el(
        "p",
        null,
        el("span", { class: "note" }, t("home.code")),
        el("strong", { class: "lobby-code code" }, code),
      ),
      "share" in navigator && iconButton("share", t("invite.share"), { onclick: share }),
      el("button", { type: "button", class: "lobby-qr-button", onclick: showQr }, qrCode(code)),
    ),
    linkBox(url, t("invite.link")),
    reachNote(reach),
  ];
}

/** @param {string} code */
const qrCode = (code) =>
  el("img", { class: "lobby-qr", src: `/api${tablePath(code)}/qr.svg`, alt: t("invite.qr") });

/** @param {Invite["reach"]} reach */
function reachNote(reach) {
  const ways = WIDER[reach].map((flag) =>
    el("p", null, t(`reach.${flag}`), el("code", { class: "lobby-command" }, `hanpan serve --${flag}`)),
  );
  if (ways.length === 0) return el("p", { class: "note" }, t(`reach.${reach}`));
  return el(
    "details",
    { class: "disclosure lobby-reach" },
    el("summary", null, t(`reach.${reach}`)),
    el("div", { class: "callout" }, el("p", null, t("reach.restart")), ways),
  );
}
