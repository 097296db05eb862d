// This browser's games, finished or not, and a way to open one from a file.

import { link, navigate } from "../app/router.js";
import { gameName } from "../app/screen.js";
import { button } from "../lib/controls.js";
import { el, fill, refill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { language, listOf, t } from "../lib/text.js";
import { keptGames, replayPath, tableOf } from "../net/games.js";
import { PLAYER_FILE, uploadRecord } from "../net/record.js";
import { Refusal, asRefusal } from "../net/refusal.js";

/** @import { KeptGame } from "../net/games.js" */

const FIRST_ROWS = 4;

export function gameList() {
  const games = el("div");
  let showAll = false;
  const draw = () => {
    const all = keptGames();
    const rows = [...all.filter(canCarryOn), ...all.filter((game) => !canCarryOn(game))].map(gameRow);
    const onclick = () => {
      showAll = true;
      draw();
      games.querySelectorAll("li")[FIRST_ROWS].querySelector("a")?.focus();
    };
    refill(
      games,
      rows.length > 0
        ? el("ul", { class: "home-rows" }, showAll ? rows : rows.slice(0, FIRST_ROWS))
        : el("p", { class: "note" }, t("home.games.none")),
      rows.length > FIRST_ROWS &&
        !showAll &&
        button(t("home.games.all", { count: rows.length }), { look: "quiet", onclick }),
    );
  };
  draw();
  const element = el(
    "section",
    { class: "home-games panel", "aria-label": t("home.games") },
    el("h2", null, t("home.games")),
    games,
    fileOpener(),
  );
  return { element, draw };
}

/** @param {KeptGame} game */
const canCarryOn = ({ standing, id }) => standing === "playing" && tableOf(id) !== null;

/** @param {KeptGame} kept */
function gameRow(kept) {
  const { id, game, at, standing, names, seat, code, winners } = kept;
  const when = new Date(at).toLocaleString(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const badge = standing === "playing" && !canCarryOn(kept) ? "left" : standing;
  const outcome =
    standing !== "won" && winners?.length && t("home.games.winners", { names: listOf(winners) });
  return el(
    "li",
    null,
    link(
      standing === "playing" || standing === "abandoned" ? `/t/${code}` : replayPath(id, seat),
      { "data-key": id },
      el("b", null, gameName(game)),
      el("span", { class: ["badge", badge === "playing" && "gold"] }, t(`home.games.${badge}`)),
      el("span", { class: "note" }, [when, outcome, names.join(", ")].filter(Boolean).join(" · ")),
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
  const choose = button(t("home.open"), { look: "quiet", icon: "file", onclick: () => input.click() });

  async function open() {
    const file = input.files?.[0];
    if (!file) return;
    fill(problem);
    choose.setAttribute("aria-disabled", "true");
    try {
      // The other kind of file, which belongs to no server.
      const start = await file
        .slice(0, 200)
        .text()
        .catch(() => "");
      if (start.includes(`"${PLAYER_FILE}"`)) throw new Refusal({ code: "player" });
      navigate(replayPath(await uploadRecord(file)));
    } catch (error) {
      const { code, message, detail } = asRefusal(error);
      const why = ["too_large", "player"].includes(code) ? t(`home.open.${code}`) : message;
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
