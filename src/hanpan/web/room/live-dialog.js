import { region } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";

/**
 * A dialog that follows the table's state for as long as it is open.
 * @param {import("../net/session.js").Session} session
 * @param {{title: string, shows: () => unknown, draw: () => import("../lib/dom.js").Child}} options see `region`
 */
export function openLiveDialog(session, { title, shows, draw }) {
  const dialog = openDialog({ title });
  const redraw = region(dialog.body, shows, draw);
  redraw();
  dialog.closed.then(session.watch(redraw));
  return dialog;
}
