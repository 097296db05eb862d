// A game's rules: as a page of their own, and over a table with that table's options.

import { openDialog } from "../lib/dialog.js";
import { el, fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { catalogue } from "../net/api.js";
import { link } from "./router.js";
import { gameName, homeLink, pageHeader, setTitle, showPanel } from "./screen.js";

/** @param {string} game */
const titleOf = (game) => t("app.rules_of", { game: gameName(game) });

/** @param {string} game @param {import("../net/protocol.js").Rules | null} options */
async function render(game, options) {
  const { renderRules } = await import("../rules/page.js");
  return renderRules(game, options);
}

/** @type {import("./router.js").Screen} */
export async function show(root, game) {
  if (!Object.keys(catalogue.games).includes(game))
    return showPanel(root, t("error.unknown_game"), homeLink());
  setTitle(titleOf(game));
  const heading = el("h1", { tabindex: -1 }, titleOf(game));
  const rules = await render(game, null);
  const lesson = link(`/learn/${game}`, { class: "button gold" }, icon("book"), t("home.learn"));
  const strategy = link(`/strategy?game=${game}`, { class: "button" }, icon("chart"), t("home.strategy"));
  fill(
    root,
    pageHeader(),
    el("main", { class: "app-article panel stack" }, heading, rules, lesson, strategy, homeLink()),
  );
  heading.focus();
}

/** @param {{game: string, rules: import("../net/protocol.js").Rules}} table */
export async function openRules({ game, rules }) {
  const { body } = openDialog({
    title: titleOf(game),
    wide: true,
    body: el("p", { class: "note" }, t("app.loading")),
  });
  try {
    fill(body, await render(game, rules));
  } catch (error) {
    console.error(error);
    fill(body, el("p", { class: "problem", role: "alert" }, t("error.unreachable")));
  }
}
