// Saving the record, and bringing one in.

import { toast } from "../app/toast.js";
import { button } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { listOf, t } from "../lib/text.js";
import { copyText } from "../lobby/link.js";
import { PLAYER_FILE } from "../net/record.js";
import { today } from "../puzzle/progress.js";
import { WrongFile, planMerge, readRecord, recordAsText, secure } from "./file.js";

export function saveFile() {
  const href = URL.createObjectURL(new Blob([recordAsText()], { type: "application/json" }));
  el("a", { href, download: `${PLAYER_FILE}-${today()}.json` }).click();
}

/** @param {() => void} changed */
export function movingPanel(changed) {
  const problem = el("p", { class: "problem", role: "alert" });
  const done = el("p", { class: "record-done", role: "status" });
  const input = el("input", { type: "file", hidden: true, onchange: chosen });

  /** @param {Blob} file @param {string} label */
  async function bringIn(file, label) {
    fill(problem);
    fill(done);
    try {
      const theirs = await readRecord(file);
      const what = inWords(planMerge(theirs).adds);
      if (!what) return void fill(done, t("record.nothing_new"));
      const title = theirs.name ? t("record.ask.named", { name: theirs.name }) : t("record.ask");
      if (!(await confirmDialog({ title, text: t("record.ask.text", { what }), confirm: t("record.merge") })))
        return;
      // Afresh, since another tab may have finished a game meanwhile.
      planMerge(theirs).apply();
      changed();
      fill(done, t("record.merged", { what }));
      // The screen's own warning is out of sight from here.
      if (!secure()) fill(problem, t("record.at_risk"));
    } catch (error) {
      if (!(error instanceof WrongFile)) throw error;
      fill(problem, `${label}: ${error.message} ${t("record.unchanged")}`);
    } finally {
      for (const message of [problem, done])
        if (message.textContent) message.scrollIntoView({ block: "nearest" });
    }
  }

  async function chosen() {
    const file = input.files?.[0];
    // The same file can then be chosen again.
    if (file) await bringIn(file, file.name).finally(() => (input.value = ""));
  }

  return el(
    "section",
    { class: "record-moving panel stack" },
    el("h2", null, t("record.moving")),
    el("p", { class: "note" }, t("record.moving.note")),
    el(
      "div",
      { class: "button-row" },
      button(t("record.save"), { icon: "download", onclick: saveFile }),
      button(t("record.bring"), { icon: "file", onclick: () => input.click() }),
    ),
    input,
    problem,
    done,
    button(t("record.as_text"), {
      look: "quiet",
      onclick: () => moveAsText((text) => bringIn(new Blob([text]), t("record.pasted"))),
    }),
  );
}

/** @param {Record<string, number>} adds */
const inWords = (adds) =>
  listOf(Object.entries(adds).flatMap(([what, count]) => (count ? t(`record.adds.${what}`, { count }) : [])));

/** The browsers inside messengers cannot save a file that a page has made. @param {(text: string) => void} take */
function moveAsText(take) {
  const props = { class: "input", rows: 2, spellcheck: "false" };
  const ours = el(
    "textarea",
    { ...props, readonly: true, "aria-label": t("record.text.ours") },
    recordAsText(),
  );
  const theirs = el("textarea", { ...props, "aria-label": t("record.text.theirs") });
  const copy = async () =>
    toast(t((await copyText(ours)) ? "record.text.copied" : "record.text.copy_yourself"));
  function bring() {
    dialog.close();
    dialog.closed.then(() => take(theirs.value));
  }
  const dialog = openDialog({
    title: t("record.text"),
    body: [
      el("p", null, t("record.text.first")),
      el(
        "div",
        { class: "input-row record-text" },
        ours,
        button(t("invite.copy"), { icon: "copy", onclick: copy }),
      ),
      el("p", null, t("record.text.second")),
      el("div", { class: "input-row record-text" }, theirs, button(t("record.bring"), { onclick: bring })),
    ],
  });
}
