// The middle of the table. A full trick is held and gathered there, while the hand is already up to date.

import { cardFace, icon, suitSign } from "../../shell/cards.js";
import { h } from "../../shell/dom.js";
import { feel } from "../../shell/feedback.js";
import { animate, FLIGHT_MS, flyIn, onto, placeOfSeat } from "../../shell/motion.js";
import { page, word } from "../../shell/page.js";
import { nearSeat, openTurn, sentMove, state } from "../../tables/state.js";

/** @import {ClothView, Played, TrickView} from "./frames.js" */

const HOLD_MS = 750;
const GATHER_MS = 380;
const STAGGER_MS = 140; // between cards that come in one view

/** @type {{key: string, trick: TrickView, isLeaving: boolean} | null} */
let held = null;
let lastKey = "";
let arrivals = 0;

export const isHoldingTrick = () => held !== null;

/**
 * @param {ClothView} cloth
 * @param {number} ordinal
 */
const keyOf = (cloth, ordinal) => `${state.table.id}-${cloth.number}-${ordinal}`;

/**
 * @param {ClothView} cloth
 * @param {boolean} isFirst
 */
export function followTricks(cloth, isFirst) {
  const key = keyOf(cloth, cloth.tricks_played);
  if (isFirst) held = null;
  if (cloth.last_trick && key !== lastKey && !isFirst) {
    const trick = { key, trick: cloth.last_trick, isLeaving: false };
    const coming =
      trick.trick.plays.length - document.querySelectorAll(`[data-trick="${key}"] .played`).length;
    held = trick;
    setTimeout(() => held === trick && gather(), FLIGHT_MS + Math.max(0, coming - 1) * STAGGER_MS + HOLD_MS);
  }
  lastKey = key;
}

/** Send the held trick to its winner. */
export function gather() {
  const trick = held;
  if (!trick || trick.isLeaving) return;
  trick.isLeaving = true;
  const winner = placeOfSeat(trick.trick.best ?? 0);
  for (const card of document.querySelectorAll(`[data-trick="${trick.key}"] .played`)) {
    const frames = [
      { opacity: 1, offset: 0.7 },
      { transform: winner && onto(card, winner), opacity: 0 },
    ];
    animate(card, frames, { duration: GATHER_MS, easing: "ease-in", fill: "forwards" });
  }
  if (trick.trick.best === state.own?.seat) feel("taken");
  page.draw();
  setTimeout(() => {
    if (held === trick) held = null;
    page.draw();
  }, GATHER_MS);
}

/** @param {ClothView} cloth */
export function drawTricks(cloth) {
  const sent = cloth.phase === "playing" ? sentMove() : null;
  const own = sent === null ? [] : [{ seat: nearSeat(), card: sent.slice(0, 2), call: "", suit: null }];
  const current = { ...cloth.trick, plays: [...cloth.trick.plays, ...own] };
  arrivals = 0;
  return [
    cloth.trump && h(".watermark", { key: cloth.trump }, icon(cloth.trump)),
    cloth.phase === "bidding" && !held && openTurn() === null && h("p.balance", {}, cloth.balance),
    held && pile(held.key, held.trick, true),
    (!held || held.isLeaving) && pile(keyOf(cloth, cloth.tricks_played + 1), current, false),
  ];
}

/**
 * @param {string} key
 * @param {TrickView} trick
 * @param {boolean} isTaken
 */
function pile(key, { plays, best }, isTaken) {
  const players = state.table.seats.length;
  /**
   * @param {Played} play
   * @param {number} index
   */
  function lying(play, index) {
    const isOwn = play.seat === state.own?.seat;
    const angle = (2 * Math.PI * (play.seat - nearSeat())) / players;
    const tilt = ((play.card.charCodeAt(0) * 7 + play.card.charCodeAt(1) * 3) % 9) - 4;
    return h(
      ".played",
      {
        key: play.card,
        role: "group",
        "aria-label": state.table.seats[play.seat].name,
        class: { best: play.seat === best && plays.length > 1, own: isOwn },
        vars: { x: (-Math.sin(angle)).toFixed(3), y: Math.cos(angle).toFixed(3), tilt },
        enter(element) {
          flyIn(element, play.card, play.seat, arrivals++ * STAGGER_MS);
          if (!isOwn) feel("card");
        },
      },
      playedCard(play, index),
    );
  }
  return h(".trick", { key, "data-trick": key, class: { taken: isTaken } }, plays.map(lying));
}

/**
 * @param {Played} play
 * @param {number} index In its trick.
 */
export const playedCard = ({ card, call, suit }, index) => [
  cardFace(card, { isJoker: call !== "", class: { small: state.table.seats.length > 6 } }),
  index === 0 && h("span.led", { class: { called: call } }, word("lead")),
  call && h("span.call", {}, call, suit && suitSign(suit)),
];
