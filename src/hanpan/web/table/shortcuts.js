// Single keys for the buttons that a player must reach quickly.

/**
 * @param {Record<string, HTMLElement>} buttons by `KeyboardEvent.code`, which a Korean layout does not change
 * @param {AbortSignal} signal
 */
export function bindShortcuts(buttons, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const button = buttons[event.code];
    if (!button || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (button.offsetParent === null || button.closest("[inert]") || document.querySelector("dialog[open]"))
      return;
    // Keys typed into the chat, or anywhere else off the board, are not moves.
    const focused = document.activeElement;
    const board = button.closest(".table");
    if (!board?.contains(focused) && !focused?.contains(board)) return;
    event.preventDefault();
    button.click();
  }
  document.addEventListener("keydown", onKey, { signal });
}
