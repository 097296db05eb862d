// Modal dialogs: a sheet from the bottom of a phone, a centred panel on a wider screen.
// They cover the table, so a choice that belongs to a move must not use one.

import { el } from "./dom.js";
import { closeOnBack } from "./history.js";
import { iconButton } from "./icons.js";
import { t } from "./text.js";

/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {HTMLElement} body
 * @property {() => void} close
 * @property {Promise<void>} closed
 */

/** The latest dialog, until something in it is tapped or it closes. @type {HTMLDialogElement | null} */
let untouched = null;

/**
 * Escape, Back, the close button and a tap outside all close it, and focus returns to where it was.
 * @param {{title: string, body?: import("./dom.js").Child, wide?: boolean}} options
 * @returns {Dialog}
 */
export function openDialog({ title, body: content, wide = false }) {
  // One whose code is slow to come may have been asked for again meanwhile.
  if (untouched?.getAttribute("aria-label") === title) untouched.close();
  const close = () => element.close();
  const body = el("div", { class: "dialog-body", tabindex: 0 }, content);
  const element = el(
    "dialog",
    { class: ["dialog", wide && "wide", body.querySelector("form") && "with-form"], "aria-label": title },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", null, title),
      iconButton("close", t("app.close"), { onclick: close }),
    ),
    body,
  );
  // A drag that starts inside, as when selecting a link, also ends in a click on the backdrop.
  let pressedOutside = false;
  element.addEventListener("pointerdown", (event) => (pressedOutside = event.target === element));
  element.addEventListener("click", (event) => pressedOutside && event.target === element && close());
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => element.addEventListener("close", () => resolve(element.remove())));
  element.addEventListener("click", () => (untouched = null), true);
  untouched = element;
  document.body.append(element);
  element.showModal();
  closeOnBack(element, close);
  closed.then(() => {
    closeOnBack(element, null);
    if (untouched === element) untouched = null;
  });
  return { element, body, close, closed };
}

/**
 * Ask before something that cannot be undone.
 * @param {{title: string, text: string, confirm: string}} words
 * @returns {Promise<boolean>}
 */
export async function confirmDialog({ title, text, confirm }) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const dialog = openDialog({
    title,
    body: [
      el("p", null, text),
      el(
        "div",
        { class: "button-row" },
        el("button", { class: "button", onclick: () => dialog.close() }, t("app.cancel")),
        el("button", { class: "button primary", onclick: agree }, confirm),
      ),
    ],
  });
  await dialog.closed;
  return agreed;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
