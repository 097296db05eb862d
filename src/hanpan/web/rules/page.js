// A game's rules page. Its text follows a table's options; away from a table, the reader picks a preset.

import { el, fill, loadStyle, refill } from "../lib/dom.js";
import { loadText, t } from "../lib/text.js";
import { catalogue } from "../net/api.js";
import { optionLabel, optionValue, presetLabel } from "../options/words.js";
import { section } from "./parts.js";

/** @typedef {Record<string, any>} Options */
/** @typedef {(typeof catalogue.games)[string]} Description */

/**
 * @typedef {object} Manual
 * @property {(options: Options) => Promise<HTMLElement[]>} howToPlay
 * @property {() => HTMLElement[]} smallPrint
 */

/** These name seats rather than choose a rule. */
const UNLISTED = ["first_seat", "dating_order"];

/**
 * An option that depends on the number of players is null, since there are none yet.
 * @param {Description} description
 * @param {string} preset
 * @returns {Options}
 */
function presetOptions({ options, presets }, preset) {
  const defaults = options.map((option) => {
    const byPlayers = option.kind === "int" && option.follows === "players";
    return [option.name, byPlayers ? null : option.default];
  });
  return { ...Object.fromEntries(defaults), ...presets[preset] };
}

/**
 * @param {string} game
 * @param {string} title
 * @param {Options} options
 * @param {Options} basic
 */
function optionsTable(game, title, options, basic) {
  const names = Object.keys(basic).filter((name) => !UNLISTED.includes(name) && options[name] !== null);
  const rows = names.map((name) => {
    const changed = basic[name] !== null && options[name] !== basic[name];
    const usual =
      changed && el("small", null, t("rules.options.usual", { value: optionValue(game, name, basic[name]) }));
    return el(
      "tr",
      { class: [changed && "changed"], "data-option": name },
      el("th", { scope: "row" }, optionLabel(game, name)),
      el("td", null, optionValue(game, name, options[name]), usual),
    );
  });
  return section(title, el("table", { class: "rules-options" }, el("tbody", null, rows)));
}

/**
 * @param {string} game
 * @param {Options | null} tableOptions every option of the reader's table, spelled out
 * @returns {Promise<HTMLElement>}
 */
export async function renderRules(game, tableOptions) {
  const [manual] = await Promise.all([
    /** @type {Promise<Manual>} */ (import(`./${game}.js`)),
    loadText("rules", "options"),
    loadStyle("rules/rules.css"),
  ]);
  const description = catalogue.games[game];
  const presets = Object.keys(description.presets);
  const basic = presetOptions(description, presets[0]);
  const text = el("div", { class: "rules-text" });
  const switcher = el("div", { class: "segmented", role: "group", "aria-label": t("rules.presets") });

  /** @param {Options} options */
  async function show(options) {
    const title = t(tableOptions ? "rules.options.table" : "rules.options");
    fill(
      text,
      await manual.howToPlay(options),
      optionsTable(game, title, options, basic),
      manual.smallPrint(),
    );
  }

  /** @param {string} chosen */
  function showPreset(chosen) {
    /** @param {string} name */
    const button = (name) =>
      el(
        "button",
        { "data-key": name, "aria-pressed": name === chosen, onclick: () => showPreset(name) },
        presetLabel(name),
      );
    refill(switcher, presets.map(button));
    return show(presetOptions(description, chosen));
  }

  await (tableOptions ? show(tableOptions) : showPreset(presets[0]));
  const heading = tableOptions
    ? el("p", { class: "note" }, t("rules.follows_table"))
    : presets.length > 1 && switcher;
  return el("article", { class: "rules", "data-game": game }, heading, text);
}
