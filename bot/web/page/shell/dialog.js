// The dialog that slides up over a screen. There is only one: another replaces it, or covers it until Back.
// It is made modal here, since iOS has `showModal` only from 15.4.

import { iconButton } from "./cards.js";
import { h } from "./dom.js";
import { drawMessages, dropToast, page, word } from "./page.js";

/** @import {Child} from "./dom.js" */

/** @typedef {{title: string, body: () => Child, onClose?: () => void, under?: Dialog}} Dialog */

/** @type {Dialog | null} */
let shown = null;
/** @type {HTMLElement | null} It gets the focus back. */
let opener = null;

addEventListener("keydown", (event) => event.key === "Escape" && leaveDialog());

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
  show({ title, body, onClose });
}

/**
 * Back leads from it to the dialog that is open now, if there is one.
 * @param {string} title
 * @param {() => Child} body
 */
export function nestDialog(title, body) {
  show({ title, body, under: shown ?? undefined });
}

export function leaveDialog() {
  if (shown?.under) show(shown.under);
  else closeDialog();
}

/** @param {Dialog} dialog */
function show(dialog) {
  if (!shown) opener = /** @type {HTMLElement | null} */ (document.activeElement);
  replace(dialog);
  dropToast();
  page.draw();
  /** @type {HTMLElement | null} */ (document.querySelector("dialog button"))?.focus({ preventScroll: true });
}

export function closeDialog() {
  if (!shown) return;
  replace(null);
  // The caller may be halfway through changing what is to be drawn.
  queueMicrotask(() => {
    page.draw();
    if (!shown) opener?.focus();
  });
}

/** @param {Child} badge What the screen underneath has to say, beside the title. */
export const drawDialog = (badge) =>
  shown && [
    h(".veil", { key: shown.title, onclick: closeDialog }),
    h(
      "dialog",
      { open: true, role: "dialog", "aria-modal": "true", "aria-labelledby": "dialog-title" },
      h(
        ".dialog-head",
        {},
        shown.under && iconButton("back", word("go-back"), leaveDialog),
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
    ),
  ];
