// A tap belongs to what was on screen when it was aimed. So a control takes none for a moment after it has
// appeared, moved, been uncovered or changed its meaning. A screen does nothing to get this: whatever has an
// `onclick` is a control. One that stays as it is, such as a key of a keypad, takes quick taps in a row.

import { propsOf } from "./dom.js";

/** @typedef {{meaning: string, place: string, left: number, top: number}} Look */

const SETTLING_MS = 450; // to see a change, and stop a finger that is on its way
const BOUNCE_MS = 200; // a second tap sooner than this is half of a double tap
const SLACK_PIXELS = 4;

/** @type {Map<HTMLElement, Look>} */
let controls = new Map();
/** @type {Map<HTMLElement, number>} Those that take no tap yet, each with its timer. */
const resting = new Map();
/** @type {WeakSet<HTMLElement> | null} Those that have been resting at any time since the finger came down. */
let missed = null;

export function guardTaps() {
  addEventListener("pointerdown", () => (missed = new WeakSet(resting.keys())), true);
  addEventListener("click", judge, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    true,
  );
}

/**
 * Whether a control has been as it is since well before the finger came down.
 * @param {HTMLElement} control
 */
export const wasAimedAt = (control) => controls.has(control) && !(missed ?? resting).has(control);

/** @param {() => void} change Of the page. */
export function guarded(change) {
  const before = controls;
  const boxes = new Map([...before.keys()].map((control) => [control, control.getBoundingClientRect()]));
  change();
  const all = /** @type {HTMLElement[]} */ ([...document.body.querySelectorAll("*")]);
  const open = all.filter((each) => isControl(each) && !each.closest(":disabled, [inert]"));
  controls = new Map(open.map((control) => [control, lookOf(control)]));

  /** @param {HTMLElement} control */
  const hasStayed = (control) => isSamePlace(before.get(control), controls.get(control));
  const vacated = [...boxes].filter(([control]) => !hasStayed(control)).map(([, box]) => box);
  for (const [control, { meaning }] of controls) {
    const isSame = hasStayed(control) && meaning === before.get(control)?.meaning;
    if (!isSame || vacated.some((box) => overlap(box, control.getBoundingClientRect())))
      rest(control, SETTLING_MS);
  }
}

/** @param {MouseEvent} click */
function judge(click) {
  const control = /** @type {HTMLElement | undefined} */ (click.composedPath().find(isControl));
  if (!click.detail) missed = null; // it comes from a key
  if (control && wasAimedAt(control)) rest(control, BOUNCE_MS);
  else if (control) {
    click.stopPropagation();
    click.preventDefault();
  }
  missed = null;
}

/**
 * @param {HTMLElement} control
 * @param {number} milliseconds
 */
function rest(control, milliseconds) {
  function wake() {
    resting.delete(control);
    control.removeAttribute("aria-disabled");
  }
  clearTimeout(resting.get(control));
  resting.set(control, setTimeout(wake, milliseconds));
  missed?.add(control);
  control.setAttribute("aria-disabled", "true");
}

/** @param {EventTarget} target */
const isControl = (target) =>
  target instanceof HTMLElement && (target.onclick !== null || target.matches("a, input, select, summary"));

/**
 * Its place is where it is bound for, whatever an animation or a drag makes of it meanwhile.
 * @param {HTMLElement} control
 * @returns {Look}
 */
function lookOf(control) {
  const { means = "", vars = {} } = propsOf(control);
  const label = control.getAttribute("aria-label") ?? control.textContent;
  const look = { meaning: `${label} ${means}`, place: JSON.stringify(vars), left: 0, top: 0 };
  for (
    let box = /** @type {Element | null} */ (control);
    box instanceof HTMLElement;
    box = box.offsetParent
  ) {
    look.left += box.offsetLeft;
    look.top += box.offsetTop;
  }
  return look;
}

/**
 * @param {Look | undefined} a
 * @param {Look | undefined} b
 */
const isSamePlace = (a, b) =>
  a && b && a.place === b.place && Math.hypot(a.left - b.left, a.top - b.top) <= SLACK_PIXELS;

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PIXELS &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PIXELS;
