// How cards get from where they were to where the new view has them.

export const FLIGHT_MS = 300;
const EASING = "cubic-bezier(.2, .8, .25, 1)";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, DOMRect>} */
let before = new Map();

let isStill = false;

/**
 * Call it before the page changes.
 * @param {boolean} isOpening Then the cards are simply there.
 */
export function notePlaces(isOpening) {
  isStill = isOpening || reduced.matches;
  const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".own [data-card]"));
  before = new Map([...cards].map((card) => [card.dataset.card ?? "", card.getBoundingClientRect()]));
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, options = {}) {
  if (reduced.matches) return;
  element.animate(frames, { duration: FLIGHT_MS, easing: EASING, fill: "backwards", ...options });
}

/**
 * The transform that lays an element over a place.
 * @param {Element} element
 * @param {DOMRect} place
 */
export function onto(element, place) {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - own.x - own.width / 2;
  const y = place.y + place.height / 2 - own.y - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${place.width / (own.width || 1)})`;
}

/** @param {number} seat */
export const placeOfSeat = (seat) =>
  document.querySelector(`[data-seat="${seat}"] .avatar`)?.getBoundingClientRect();

/**
 * Fly a card in from where its player had it a moment ago or, failing that, from a seat.
 * @param {HTMLElement} element The card, or what holds it.
 * @param {string} card
 * @param {number} seat
 * @param {number} delay Of a flight from a seat.
 */
export function flyIn(element, card, seat, delay = 0) {
  if (isStill) return;
  const held = before.get(card);
  const from = held ?? placeOfSeat(seat);
  if (!from) return;
  const start = { transform: onto(element, from), opacity: held ? 1 : 0 };
  animate(element, [start, { opacity: 1, offset: 0.3 }], { delay: held ? 0 : delay });
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, frames, { easing: "linear" });
}
