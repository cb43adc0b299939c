// Dragging and the arrow keys. Both only do what a tap can.

import { wasAimedAt } from "./aim.js";

const DRAG_PIXELS = 10;

/**
 * The handler of `pointerdown` for a card that can be dragged.
 * @param {(x: number, y: number) => void} drop
 * @returns {(down: PointerEvent) => void}
 */
export const dragging = (drop) => (down) => {
  const element = /** @type {HTMLElement} */ (down.currentTarget);
  if (down.button || !wasAimedAt(element)) return;
  const start = new DOMMatrix(getComputedStyle(element).transform);
  const listening = new AbortController();
  let isDragged = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (event.pointerId !== down.pointerId || !(isDragged || Math.hypot(x, y) > DRAG_PIXELS)) return;
    isDragged = true;
    element.toggleAttribute("data-dragged", true);
    Object.assign(element.style, { transform: `translate(${start.e + x}px, ${start.f + y}px)`, zIndex: "5" });
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!isDragged) return;
    if (event.type === "pointerup" && wasAimedAt(element)) drop(event.clientX, event.clientY);
    Object.assign(element.style, { transform: "", zIndex: "" });
    element.removeAttribute("data-dragged");
    // A mouse clicks at the end of a drag.
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  }

  addEventListener("pointermove", follow, { signal: listening.signal });
  addEventListener("pointerup", release, { signal: listening.signal });
  addEventListener("pointercancel", release, { signal: listening.signal });
};

/** @param {Event} event */
function swallow(event) {
  event.stopPropagation();
}

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let usesKeyboard = false;

const openMoves = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-move]")]);

/** The arrows go round the moves that are open. */
export function listenToKeys() {
  addEventListener("pointerdown", () => {
    usesKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    usesKeyboard = true;
    const [step, moves] = [STEPS[event.key], openMoves()];
    if (!step || !moves.length || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const current = moves.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    moves[current < 0 ? 0 : (current + step + moves.length) % moves.length].focus();
  });
}

/** When the focus has gone with a played card, or is on one that is no longer a move, the next move gets it. */
export function keepFocus() {
  const focused = document.activeElement;
  if (usesKeyboard && (focused === document.body || focused?.matches("[data-spent]")))
    openMoves()[0]?.focus();
}
