import { range } from "../lib/controls.js";
import { el } from "../lib/dom.js";

const CONFETTI = 18;

export function confetti() {
  const piece = () => el("i", { style: { "--across": Math.random(), "--late": Math.random() } });
  return el("div", { class: "result-confetti", "aria-hidden": true }, range(1, CONFETTI).map(piece));
}
