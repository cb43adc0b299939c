// Everyone's cards at one step: a hand and its card in the trick, or a board and its discards.

import { cardFace, cardName, suitSign } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { animate, onto } from "../shell/motion.js";
import { signed, word } from "../shell/page.js";
import { avatar, drawName } from "../shell/players.js";

/** @import {CardRow, Laid, ReplayView, SeatAtStep, Step} from "./frames.js" */

/**
 * @param {ReplayView} game
 * @param {Step} step
 * @param {boolean} isArriving Then the cards that it moved fly to their places.
 */
export function drawSeats({ layout, players, jokers, seat: own }, step, isArriving) {
  // Each comes from where it is on screen now, before this drawing takes its place.
  const origins = new Map(
    (isArriving ? step.fresh : []).map((card) => [
      card,
      document.querySelector(`.replay [data-card="${card}"]`)?.getBoundingClientRect(),
    ]),
  );

  /** @param {string} card */
  const flight = (card) => (/** @type {HTMLElement} */ element) => {
    const from = origins.get(card);
    if (from) animate(element, [{ transform: onto(element, from), zIndex: 3 }, { zIndex: 3 }]);
  };

  /** @param {string} card */
  function face(card) {
    const [isJoker, spent] = [jokers.includes(card), step.spent.includes(card)];
    return cardFace(card, {
      isJoker,
      class: { small: true, spent, fresh: !spent && step.fresh.includes(card) },
      "aria-label": cardName(card, isJoker) + (spent ? `, ${word("replay-spent")}` : ""),
      enter: flight(card),
    });
  }

  /** @param {CardRow} row */
  const drawRow = ({ cards, room, name }) => [
    h(
      ".replay-cards",
      {},
      cards.map(face),
      Array.from({ length: room }, () => h("span.slot")),
    ),
    name && h("p.replay-row-name", {}, name),
  ];

  /** @param {Laid} laid */
  const drawLaid = ({ card, call, suit, is_lead, has_won }) =>
    h(
      ".replay-laid",
      { key: card, class: { won: has_won }, enter: flight(card) },
      cardFace(card, { isJoker: call !== "", class: { small: true } }),
      is_lead && h("span.replay-lead", {}, word("lead")),
      call && h("span.replay-call", {}, call, suit && suitSign(suit)),
    );

  /**
   * @param {SeatAtStep} seat
   * @param {number} index
   */
  const drawSeat = ({ rows, note, tags, discards, laid, points }, index) =>
    h(
      "section.replay-seat",
      { key: index, class: { mover: index === step.mover, mine: index === own } },
      h(
        ".replay-owner",
        {},
        avatar(players, index),
        drawName(players[index]),
        tags.map((tag) => h("span.replay-tag", {}, tag)),
        layout === "hands" && h("span.replay-note", {}, note),
        layout === "boards" && drawPoints(points),
      ),
      h(".replay-rows", {}, rows.map(drawRow)),
      layout === "hands"
        ? h(".replay-place", {}, laid ? drawLaid(laid) : drawPoints(points) || h("span.slot"))
        : [
            note && h("p.replay-note", {}, note),
            h(".replay-discards", {}, discards.length > 0 && [word("discards"), discards.map(face)]),
          ],
    );

  const next = step.seats.findIndex(({ in_hand }) => in_hand.length);
  return h(
    ".replay-table",
    {
      class: { [`of-${layout}`]: true, many: players.length > (layout === "hands" ? 4 : 2) },
      vars: { across: step.seats[0].rows[0].cards.length },
      tabindex: 0,
      role: "group",
      "aria-label": word("replay"),
    },
    step.seats.map(drawSeat),
    next >= 0 &&
      h(
        ".replay-next",
        { key: step.seats[next].in_hand.join(), vars: { across: step.seats[next].in_hand.length } },
        h("p", {}, `${word("replay-in-hand")}:`, drawName(players[next])),
        h(".replay-cards", {}, step.seats[next].in_hand.map(face)),
      ),
  );
}

/** @param {number | null} points */
const drawPoints = (points) =>
  points !== null && h("b.replay-points", { class: { lost: points < 0 } }, signed(points));
