// The dialog that slides up over the table, and the messages that come over everything.

import { iconButton } from "./cards.js";
import { h, patch } from "./dom.js";
import { openTurn, page, state, word } from "./state.js";
import { backButton } from "./telegram.js";

/** @import {Child} from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  shown = null;
  backButton(null);
  patch(dialog, null);
  page.draw();
});

/** @type {{title: string, body: () => Child} | null} */
let shown = null;

export function closeDialog() {
  shown = null;
  dialog.close();
}

export const dialogTitle = () => shown?.title;

/** They go in whatever is uppermost. */
export const drawMessages = () =>
  h(
    "aside.messages",
    { "aria-live": "polite" },
    state.isOffline && h("p.offline", {}, word("reconnecting")),
    state.toast && h("p.toast", { key: state.toast.at }, state.toast.text),
  );

/**
 * @param {string} title
 * @param {() => Child} body
 */
export function openDialog(title, body) {
  shown = { title, body };
  state.toast = null;
  page.draw();
  if (dialog.open) dialog.querySelector("button")?.focus();
  else dialog.showModal();
  backButton(closeDialog);
}

export function drawDialog() {
  if (!shown) return;
  const turn = openTurn() !== null && h("span.your-turn", {}, word("your-turn"));
  patch(dialog, [
    h(
      ".dialog-head",
      {},
      h("h2", { id: "dialog-title" }, shown.title),
      turn,
      iconButton("close", word("close"), closeDialog),
    ),
    h(
      ".dialog-body",
      { key: shown.title, tabindex: 0, role: "group", "aria-label": shown.title },
      shown.body(),
    ),
    drawMessages(),
  ]);
}
