import { el } from "./dom.js";
import { icon } from "./icons.js";

const COLOURS = ["#ffb3a1", "#9fdcf2", "#ffdc85", "#c9b8ff", "#a9e5a5", "#ffb8dc", "#f7c28f", "#b4c8e8"];

/** @param {number} seat */
export const seatColour = (seat) => COLOURS[seat % COLOURS.length];

/**
 * A seat's round badge, decorative, sized by the CSS property `--avatar-size`.
 * @param {number} seat
 * @param {{name: string, bot?: string | null}} sitter
 */
export function avatar(seat, { name, bot }) {
  const style = { "--avatar-colour": seatColour(seat) };
  return el("span", { class: "avatar", style, "aria-hidden": true }, bot ? icon("bot") : initial(name));
}

/** @param {string} name */
function initial(name) {
  // In a full Korean name the family's syllable comes first, and a family at one table shares it.
  if (/^[김이박최정강조윤장임한오서신권황안송전홍][가-힣]{2}$/.test(name) && !name.endsWith("님"))
    return name[1];
  return (name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0] ?? "").toUpperCase();
}
