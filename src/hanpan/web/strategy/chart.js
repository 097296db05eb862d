// Findings as rows: the words, and beside them a dot for the difference on a band for its interval.

import { range } from "../lib/controls.js";
import { el } from "../lib/dom.js";
import { inWords, meaning, shown, signed, subjectName } from "./findings.js";
import { picture } from "./pictures.js";

/** @import { Finding } from "./findings.js" */

const ABOUT_TICKS = 5;
const FROM_NEVER_TO_ALWAYS = [-50, -25, 0, 25, 50];

/** Round numbers that take in zero and every interval. @param {Finding[]} findings */
function ticksFor(findings) {
  if (findings[0].question === "teams") return FROM_NEVER_TO_ALWAYS;
  const ends = findings.flatMap((finding) => finding.interval.map((end) => shown(finding, end)));
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const rough = (most - least) / ABOUT_TICKS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  return range(Math.floor(least / step), Math.ceil(most / step)).map((place) => place * step);
}

/** @param {Finding} finding @param {number} tick */
function tickLabel(finding, tick) {
  if (finding.question === "teams") return `${shown(finding, finding.baseline) + tick}%`;
  return tick ? signed(String(Number(tick.toFixed(3)))) : "0";
}

/** @param {Finding} finding @param {number[]} ticks */
function plot(finding, ticks) {
  /** @param {number} amount */
  const across = (amount) => `${(100 * (amount - ticks[0])) / (ticks[ticks.length - 1] - ticks[0])}%`;
  const [low, high, middle] = [...finding.interval, finding.difference].map((amount) =>
    across(shown(finding, amount)),
  );
  return el(
    "div",
    { class: "strategy-plot", "aria-hidden": true },
    ticks.map((tick) =>
      el(
        "span",
        { class: ["strategy-tick", !tick && "zero"], style: { left: across(tick) } },
        el("span", null, tickLabel(finding, tick)),
      ),
    ),
    el("span", { class: "strategy-band", style: { left: low, right: `calc(100% - ${high})` } }),
    el("span", { class: "strategy-dot", style: { left: middle } }),
  );
}

/** @param {Finding} finding @param {number[]} ticks */
function row(finding, ticks) {
  const { verdict, sentence, margin } = inWords(finding);
  const explained = meaning(finding);
  const words = el(
    "div",
    { class: "strategy-words" },
    el(
      "p",
      { class: "strategy-name" },
      el("b", null, subjectName(finding)),
      el("span", { class: "strategy-verdict" }, verdict),
    ),
    explained && el("p", { class: "note" }, explained),
    el("p", { class: "strategy-result" }, sentence),
  );
  return el(
    "li",
    { "data-verdict": finding.verdict },
    el("div", { class: "strategy-subject" }, picture(finding), words),
    el("div", null, plot(finding, ticks), el("p", { class: "strategy-margin note" }, margin)),
  );
}

/**
 * @param {Finding[]} findings
 * @param {Finding[]} alike all that share its scale, so that the dots move when the reader chooses others
 */
export function chart(findings, alike) {
  const ticks = ticksFor(alike);
  return el(
    "ul",
    { class: "strategy-chart" },
    findings.map((finding) => row(finding, ticks)),
  );
}
