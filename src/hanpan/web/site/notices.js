// What a player must know about the engine, on whatever screen they are: its progress, and its troubles.

import { button, region } from "../lib/controls.js";
import { el, fill } from "../lib/dom.js";
import { percent, t } from "../lib/text.js";
import { engine } from "./engine.js";
import { hasCopy } from "./offline.js";

export function showNotices() {
  const bar = el("progress", { "aria-label": t("site.starting") });
  const words = el("span");
  const loading = el("div", { class: "site-loading ringed" }, words, bar);
  const troubles = el("div", { class: "site-troubles", role: "alert" });
  /** @type {Set<string>} */
  const dismissed = new Set();
  let unansweredBefore = 0;
  const redraw = region(troubles, () => [trouble(), dismissed.size], draw);

  function trouble() {
    const { stage, storage, thinkingFailure } = engine.condition;
    const all = [
      stage === "failed" && "failed",
      storage !== "fine" && `storage.${storage}`,
      thinkingFailure && "no_thinking",
    ];
    return all.find((each) => each && !dismissed.has(each)) || null;
  }

  function draw() {
    const kind = trouble();
    if (!kind) return null;
    const { failure, thinkingFailure } = engine.condition;
    const cause = { failed: failure, no_thinking: thinkingFailure }[kind];
    const onclick = () => {
      dismissed.add(kind);
      redraw();
    };
    return el(
      "div",
      { class: "panel stack", "data-trouble": kind },
      el("h2", null, t(`site.${kind}`)),
      el("p", null, t(`site.${kind}.note`)),
      cause &&
        el(
          "details",
          { class: "disclosure" },
          el("summary", null, t("home.open.detail")),
          el("p", { class: "note", lang: "en" }, cause),
        ),
      el(
        "div",
        { class: "button-row" },
        button(t("app.close"), { onclick }),
        cause && button(t("app.retry"), { look: "primary", onclick: () => location.reload() }),
      ),
    );
  }

  function update() {
    const { stage, share, storage, unanswered } = engine.condition;
    document.documentElement.dataset.engine = stage;
    loading.hidden = stage !== "loading";
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
    const isDownloading = share < 1 && !hasCopy();
    fill(words, isDownloading ? t("site.loading", { percent: percent(share) }) : t("site.starting"));
    // If it fills up again, that is news again.
    if (storage === "fine") for (const kind of ["full", "failed"]) dismissed.delete(`storage.${kind}`);
    // On a home screen there is no other way to reload.
    if (unanswered > unansweredBefore) dismissed.delete("failed");
    unansweredBefore = unanswered;
    redraw();
  }

  engine.watch(update);
  update();
  document.body.append(loading, troubles);
}
