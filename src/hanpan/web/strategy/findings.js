// The published studies, as `hanpan study --json` wrote them, and each finding in words. See docs/study.md.

import { t } from "../lib/text.js";
import { presetLabel } from "../options/words.js";
import { cardName } from "../urisai/art.js";

/**
 * @typedef {object} Finding
 * @property {string} question
 * @property {string} subject
 * @property {string} setting
 * @property {number} players
 * @property {"win_rate" | "turns"} measure
 * @property {number} value
 * @property {number} baseline
 * @property {number} difference
 * @property {[number, number]} interval of the difference
 * @property {"higher" | "lower" | "unclear"} verdict
 */

/**
 * @typedef {object} Study
 * @property {string} game
 * @property {string[]} questions
 * @property {number} games
 * @property {number} playouts
 * @property {number} confidence
 * @property {Finding[]} findings
 */

/** @param {string} game @returns {Promise<Study>} */
export async function loadStudy(game) {
  const response = await fetch(new URL(`./${game}.json`, import.meta.url));
  if (!response.ok) throw new Error(`Could not load the findings for ${game}: ${response.status}`);
  return response.json();
}

/** @template Value @param {Value[]} values */
export const distinct = (values) => [...new Set(values)];

/** In turns or in percentage points. @param {Finding} finding @param {number} amount */
export const shown = (finding, amount) => (finding.measure === "turns" ? amount : 100 * amount);

/** @param {string} number */
export const signed = (number) => (number.startsWith("-") ? number.replace("-", "−") : `+${number}`);

/** @param {number} count */
export const tableSize = (count) => t("strategy.players", { count });

/** How many seats team 도가영 has, and team 오유진. @param {Finding} finding */
export const sides = ({ subject }) => subject.split("v").map(Number);

/** @param {Finding} finding */
export function subjectName(finding) {
  const { question, subject } = finding;
  const [gayoung, yujin] = sides(finding);
  if (question === "teams") return t("strategy.teams.sides", { gayoung, yujin });
  if (question === "cards") return cardName(/** @type {import("../urisai/types.js").Card} */ (subject));
  if (question === "house_rules") return t("strategy.house_rules.name", { preset: presetLabel(subject) });
  if (question === "first_seat") return tableSize(finding.players);
  return t(`strategy.${question}.${subject}`);
}

/** What a subject is, where its name does not say and no earlier row has. @param {Finding} finding */
export function meaning({ question, subject, measure }) {
  if (question === "advice") return t(`strategy.advice.${subject}.how`);
  return measure === "turns" ? t(`preset.onecard.${subject}`) : null;
}

/** @param {Finding} finding */
export function inWords(finding) {
  const inTurns = finding.measure === "turns";
  const words = `strategy.${finding.question}${inTurns ? ".turns" : ""}`;
  /** @param {number} amount */
  const tenths = (amount) => (Math.round(10 * shown(finding, amount)) / 10).toFixed(1);
  /** @param {number} amount */
  const level = (amount) => tenths(amount) + (inTurns ? "" : "%");
  /** @param {number} amount */
  const change = (amount) => signed(tenths(amount));
  /** @param {string[]} ends */
  const likely = ([low, high]) => t("strategy.margin", { range: t("strategy.range", { low, high }) });

  const amount = t(inTurns ? "strategy.turns" : "strategy.points", { amount: change(finding.difference) });
  return {
    verdict: t(`${words}.${finding.verdict}`),
    sentence: t(`${words}.result`, { value: level(finding.value), baseline: level(finding.baseline) }),
    margin:
      finding.question === "teams"
        ? likely(finding.interval.map((end) => level(finding.baseline + end)))
        : `${amount}, ${likely(finding.interval.map(change))}`,
  };
}

/**
 * The subjects of one question, sorted by their verdict over all of its experiments.
 * @param {Finding[]} findings
 */
export function summary(findings) {
  /** @param {string} name */
  function overall(name) {
    const clear = findings.filter((each) => subjectName(each) === name && each.verdict !== "unclear");
    const verdicts = distinct(clear.map((each) => each.verdict));
    return verdicts.length > 1 ? "mixed" : (verdicts[0] ?? "unclear");
  }
  const names = distinct(findings.map(subjectName));
  return ["higher", "lower", "mixed", "unclear"]
    .map((verdict) => ({ verdict, subjects: names.filter((name) => overall(name) === verdict) }))
    .filter(({ subjects }) => subjects.length > 0);
}
