// Where the cards of a hand lie. However many there are, each keeps a fingertip's worth uncovered.

const FINGERTIP = 44;
const NARROWEST = 48;
const GAP = 6;
const MARGIN = 5;
const CARD_RATIO = 7 / 5;
const SHRINK_IN_ROWS = 0.78;
/** The least share of a card's width that shows. In several rows its head holds a chip beside the rank. */
const SHOWN = { inOneRow: 0.5, inRows: 0.68 };
/** What shows of a card under the next row: its rank and suit, clear of that row's halo and shadow. */
const HEAD = { share: 0.62, clearance: 11 };
/** Room above a single row, for cards to rise into. */
const RISE = 17;

/** @typedef {{width: number, height: number, widest: number, overlap: boolean}} Room */

/**
 * @typedef {object} Fan
 * @property {number} cardWidth
 * @property {number} step how much of each card's width is uncovered
 * @property {number} rows
 * @property {number} height more than the room given only when even the smallest cards do not fit
 * @property {{x: number, y: number}[]} places
 */

/**
 * The largest cards that fit the room. The margins go only when the smallest cards need them.
 * @param {number} count
 * @param {Room} room
 * @returns {Fan}
 */
export function fanOut(count, room) {
  for (let cardWidth = Math.floor(room.widest); cardWidth >= NARROWEST; cardWidth -= 1) {
    const fan = spread(count, cardWidth, MARGIN, room);
    const suits = fan.rows === 1 || (room.overlap && cardWidth <= room.widest * SHRINK_IN_ROWS);
    if (suits && fan.height <= room.height) return fan;
  }
  return spread(count, NARROWEST, 0, room);
}

/**
 * @param {number} count
 * @param {number} cardWidth
 * @param {number} margin
 * @param {Room} room
 * @returns {Fan}
 */
function spread(count, cardWidth, margin, { width, overlap }) {
  const span = width - 2 * margin - cardWidth;
  const stepShowing = (/** @type {number} */ share) =>
    overlap ? Math.max(FINGERTIP, cardWidth * share) : cardWidth + GAP;
  const rowsAt = (/** @type {number} */ step) =>
    Math.max(1, Math.ceil(count / Math.max(1, Math.floor(span / step) + 1)));
  const tightest = stepShowing(rowsAt(stepShowing(SHOWN.inOneRow)) === 1 ? SHOWN.inOneRow : SHOWN.inRows);
  const rows = rowsAt(tightest);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(
    Math.max(tightest, cardWidth * (rows === 1 ? 0.72 : 0.86)),
    span / Math.max(1, perRow - 1),
  );
  const rowStep = Math.max(FINGERTIP, Math.ceil(cardWidth * HEAD.share + HEAD.clearance));
  const top = rows === 1 ? RISE : 5;
  const left = (width - cardWidth - step * (perRow - 1)) / 2;
  const places = Array.from({ length: count }, (_, index) => ({
    x: left + step * (index % perRow),
    y: top + rowStep * Math.floor(index / perRow),
  }));
  return {
    cardWidth,
    step,
    rows,
    places,
    height: Math.ceil(top + rowStep * (rows - 1) + cardWidth * CARD_RATIO),
  };
}
