// A table's code, link and QR code, and who can reach them.

import { button, region } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { request, tablePath } from "../net/api.js";
import { asRefusal } from "../net/refusal.js";
import { linkBox } from "./link.js";

/** @import { Invite } from "../net/protocol.js" */

/** The flags of `hanpan serve` that reach further. */
const WIDER = { computer: ["lan", "share"], network: ["share"], internet: [] };

/**
 * Fills itself in once the server has said which address it goes by. A restart may change that.
 * @param {string} code
 * @returns {{element: HTMLElement, reload: () => Promise<void>}}
 */
export function invitation(code) {
  const element = el("div", { class: "lobby-invitation stack" });
  /** @type {Invite | string} */
  let answer;
  const redraw = region(
    element,
    () => answer,
    () =>
      typeof answer === "string"
        ? [el("p", { class: "problem" }, answer), button(t("app.retry"), { onclick: reload })]
        : contents(code, answer),
  );
  async function reload() {
    answer = await request(`${tablePath(code)}/invite`).catch((error) => asRefusal(error).message);
    redraw();
  }
  reload();
  return { element, reload };
}

/** @param {string} code @param {Invite} invite */
function contents(code, { url, reach }) {
  const showQr = () =>
    openDialog({
      title: t("invite.qr"),
      body: [qrCode(code, url), el("p", { class: "lobby-url note" }, url)],
    });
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
      el("button", { type: "button", class: "lobby-qr-button", onclick: showQr }, qrCode(code, url)),
    ),
    linkBox(url, t("invite.link")),
    reachNote(reach),
  ];
}

/**
 * @param {string} code
 * @param {string} url only keeps the browser from showing the picture of an earlier link
 */
function qrCode(code, url) {
  const src = `/api${tablePath(code)}/qr.svg?${new URLSearchParams({ url })}`;
  return el("img", { class: "lobby-qr", src, alt: t("invite.qr") });
}

/** @param {Invite["reach"]} reach */
function reachNote(reach) {
  const ways = WIDER[reach].map((flag) =>
    el(
      "p",
      null,
      t(`reach.${flag}`),
      el("code", { class: "lobby-command" }, `hanpan serve --${flag}\nmake serve ARGS=--${flag}`),
    ),
  );
  if (ways.length === 0) return el("p", { class: "note" }, t(`reach.${reach}`));
  return el(
    "details",
    { class: "disclosure lobby-reach" },
    el("summary", null, t(`reach.${reach}`)),
    el("div", { class: "callout" }, el("p", null, t("reach.restart")), ways),
  );
}
