// The dialog that slides up over a screen. There is only one: opening another replaces it.

import { iconButton } from "./cards.js";
import { h, patch } from "./dom.js";
import { drawMessages, dropToast, page, word } from "./page.js";

/** @import {Child} from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  replace(null);
  patch(dialog, null);
  page.draw();
});

/** @type {{title: string, body: () => Child, onClose?: () => void} | null} */
let shown = null;

/** @param {typeof shown} next */
function replace(next) {
  const before = shown;
  shown = next;
  before?.onClose?.();
}

export const dialogTitle = () => shown?.title;

/**
 * @param {string} title
 * @param {() => Child} body
 * @param {() => void} [onClose]
 */
export function openDialog(title, body, onClose) {
  replace({ title, body, onClose });
  dropToast();
  page.draw();
  if (dialog.open) dialog.querySelector("button")?.focus();
  else dialog.showModal();
}

export function closeDialog() {
  replace(null);
  dialog.close();
}

/** @param {Child} badge What the screen underneath has to say, beside the title. */
export function drawDialog(badge) {
  if (!shown) return;
  patch(dialog, [
    h(
      ".dialog-head",
      {},
      h("h2", { id: "dialog-title" }, shown.title),
      badge,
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
