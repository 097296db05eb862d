// One tap does one thing. A tap that comes soon after another, in the same place, reaches no control:
// by then another card or button may lie under the finger. It goes by time and place because iOS does
// not count clicks. A control that is meant to be tapped again and again says so with `data-repeats`.

/** From lifting the finger to putting it down again. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;

/** The last tap. @type {{at: number, x: number, y: number, repeats: boolean} | null} */
let last = null;
/** The touch that will make the next click. @type {PointerEvent | null} */
let touch = null;

/** @param {Event} event */
const mayRepeat = ({ target }) => target instanceof Element && target.closest("[data-repeats]") !== null;

/**
 * By the events' own times, which a slow phone does not stretch by being late to handle them.
 * @param {PointerEvent} touch @param {boolean} repeats
 */
const isSecond = ({ timeStamp, clientX: x, clientY: y }, repeats) =>
  last !== null &&
  !(last.repeats && repeats) &&
  timeStamp - last.at <= DOUBLE_TAP_MS &&
  Math.hypot(x - last.x, y - last.y) <= DOUBLE_TAP_PX;

/** Some things, such as a slider, answer before the finger lifts. @param {PointerEvent} event */
function onTouch(event) {
  touch = event;
  if (isSecond(touch, mayRepeat(touch))) event.stopImmediatePropagation();
}

/** @param {MouseEvent} click */
function onClick(click) {
  // Keys and scripts click without a finger, and a label passes a second click to its control.
  if (!touch || click.detail === 0) return;
  const repeats = mayRepeat(click);
  const isDouble = isSecond(touch, repeats);
  last = { at: click.timeStamp, x: touch.clientX, y: touch.clientY, repeats };
  touch = null;
  if (!isDouble) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

addEventListener("pointerdown", onTouch, true);
addEventListener("pointercancel", () => (touch = null), true);
addEventListener("click", onClick, true);
