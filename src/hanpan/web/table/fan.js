// Where the cards of a hand lie. However many there are, each keeps a fingertip's worth uncovered.

const FINGERTIP = 44;
const NARROWEST = 48;
const GAP = 6;
export const CARD_RATIO = 7 / 5;
/** Room above a single row, for cards to rise into. */
const RISE = 14;

/**
 * @typedef {object} Fan
 * @property {number} cardWidth
 * @property {number} step how much of each card's width is uncovered
 * @property {number} rows
 * @property {number} height more than the room given only when even the smallest cards do not fit
 * @property {{x: number, y: number}[]} places
 */

/**
 * The largest cards that fit the room, in as few rows as that takes.
 * @param {number} count
 * @param {{width: number, height: number, widest: number, overlap: boolean}} room
 * @returns {Fan}
 */
export function fanOut(count, { width, height, widest, overlap }) {
  for (let cardWidth = Math.max(NARROWEST, Math.floor(widest)); ; cardWidth -= 1) {
    const perRow = Math.max(1, Math.floor((width - cardWidth) / (overlap ? FINGERTIP : cardWidth + GAP)) + 1);
    const fan = inRows(count, Math.max(1, Math.ceil(count / perRow)), cardWidth, width, overlap);
    if ((fan.height <= height && (overlap || fan.rows === 1)) || cardWidth === NARROWEST) return fan;
  }
}

/**
 * @param {number} count
 * @param {number} rows
 * @param {number} cardWidth
 * @param {number} width
 * @param {boolean} overlap
 * @returns {Fan}
 */
function inRows(count, rows, cardWidth, width, overlap) {
  const perRow = Math.ceil(count / rows);
  const loosest = overlap ? Math.max(FINGERTIP, cardWidth * 0.72) : cardWidth + GAP;
  const step = Math.min(loosest, (width - cardWidth) / Math.max(1, perRow - 1));
  const rowStep = Math.max(FINGERTIP, Math.round(cardWidth * 0.68));
  const top = rows === 1 ? RISE : 3;
  const left = (width - cardWidth - step * (perRow - 1)) / 2;
  const places = Array.from({ length: count }, (_, index) => ({
    x: left + step * (index % perRow),
    y: top + rowStep * Math.floor(index / perRow),
  }));
  return { cardWidth, step, rows, places, height: Math.ceil(top + rowStep * (rows - 1) + cardWidth * CARD_RATIO) };
}
