// This browser's games, finished or not, and a way to open one from a file.

import { link, navigate } from "../app/router.js";
import { gameName } from "../app/screen.js";
import { button } from "../lib/controls.js";
import { el, fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { language, t } from "../lib/text.js";
import { keptGames, replayPath, tableOf } from "../net/games.js";
import { uploadRecord } from "../net/record.js";
import { asRefusal } from "../net/refusal.js";

/** @import { KeptGame } from "../net/games.js" */

const FIRST_ROWS = 4;

export function gameList() {
  const all = keptGames();
  const unfinished = all.filter(({ standing, id }) => standing === "playing" && tableOf(id));
  const rows = [...unfinished, ...all.filter(({ standing }) => standing !== "playing")].map(gameRow);
  const list = el("ul", { class: "home-rows" }, rows.slice(0, FIRST_ROWS));
  const more = button(t("home.games.all", { count: rows.length }), {
    look: "quiet",
    onclick: () => {
      fill(list, rows);
      more.remove();
      rows[FIRST_ROWS].querySelector("a")?.focus();
    },
  });
  return el(
    "section",
    { class: "home-games panel", "aria-label": t("home.games") },
    el("h2", null, t("home.games")),
    rows.length > 0 ? list : el("p", { class: "note" }, t("home.games.none")),
    rows.length > FIRST_ROWS && more,
    fileOpener(),
  );
}

/** @param {KeptGame} game */
function gameRow({ id, game, at, standing, names, seat, code }) {
  const when = new Date(at).toLocaleString(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return el(
    "li",
    null,
    link(
      standing === "playing" ? `/t/${code}` : replayPath(id, seat),
      {},
      el("b", null, gameName(game)),
      el("span", { class: ["badge", standing === "playing" && "gold"] }, t(`home.games.${standing}`)),
      el("span", { class: "note" }, [when, names.join(", ")].filter(Boolean).join(" · ")),
      icon("next"),
    ),
  );
}

/** The server's own words, which a reader of Korean sees only on asking. @param {string | undefined} detail */
function inEnglish(detail) {
  const words = el("p", { class: "note", lang: "en" }, detail);
  if (language === "en") return words;
  return el("details", { class: "disclosure" }, el("summary", null, t("home.open.detail")), words);
}

function fileOpener() {
  const problem = el("div", { class: "problem" });
  const input = el("input", { type: "file", hidden: true, onchange: open });
  const choose = button(t("home.open"), { icon: "file", onclick: () => input.click() });

  async function open() {
    const file = input.files?.[0];
    if (!file) return;
    fill(problem);
    choose.setAttribute("aria-disabled", "true");
    try {
      navigate(replayPath(await uploadRecord(file)));
    } catch (error) {
      const { code, message, detail } = asRefusal(error);
      const why = code === "too_large" ? t("home.open.too_large") : message;
      const cause = code === "bad_record" && inEnglish(detail);
      fill(problem, el("div", { role: "alert" }, `${file.name}: ${why}`, cause));
    } finally {
      // The same file can then be chosen again, once it has been mended.
      input.value = "";
      choose.removeAttribute("aria-disabled");
    }
  }

  return [choose, input, problem];
}
