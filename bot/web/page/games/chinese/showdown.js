// Every board face up, counted from the top row down.

import { cardFace } from "../../shell/cards.js";
import { h } from "../../shell/dom.js";
import { signed, word } from "../../shell/page.js";
import { nameOf, seatPlate } from "../../tables/seats.js";
import { nearSeat, state } from "../../tables/state.js";

/** @import {Account, RowView, ShowdownView} from "./frames.js" */

/** A step for each row, and one for all the rest. */
export const LAST_STEP = 4;

/** @param {RowView} row */
export const rowName = ({ name, royalty }) =>
  h("p.row-name", { key: name }, h("span", {}, name), royalty > 0 && h("b.royalty", {}, `+${royalty}`));

/** @param {number} points */
const gain = (points) =>
  h("b.gain", { key: points, class: { loss: points < 0, nil: points === 0 } }, signed(points));

/**
 * @param {ShowdownView} showdown
 * @param {number} step How many have been counted.
 * @param {boolean} isPast Whether the table has moved on, so that its dealer and totals do not belong here.
 */
export function drawShowdown({ accounts }, step, isPast) {
  const players = accounts.length;
  const seats = accounts.map((_, index) => (nearSeat() + 1 + index) % players);
  return h(
    ".showdown",
    { class: { duel: players === 2 }, tabindex: 0, role: "group", "aria-label": word("showdown") },
    h(
      ".accounts",
      {},
      seats.map((seat) => drawAccount(accounts[seat], seat, step, isPast)),
    ),
  );
}

/**
 * @param {Account} account
 * @param {number} seat
 * @param {number} step
 * @param {boolean} isPast
 */
function drawAccount({ rows, row_points, extras, points, against, is_foul, remark }, seat, step, isPast) {
  const isDone = step >= LAST_STEP;
  const counted = isDone ? points : row_points.slice(0, step).reduce((sum, each) => sum + each, 0);
  const total = state.table.seats[seat].total - (isDone ? 0 : points);
  return h(
    ".account",
    { key: seat, class: { fouled: is_foul, near: seat === state.own?.seat } },
    h(".account-head", {}, isPast ? nameOf(seat) : seatPlate(seat, { total }), step > 0 && gain(counted)),
    rows.map((row, index) =>
      h(
        ".row",
        { class: { counting: index === step - 1 && !isDone, waiting: index >= step } },
        h(
          ".cards",
          {},
          row.cards.map((card) => cardFace(card, { class: { small: true } })),
        ),
        rowName(row),
        index < step && gain(row_points[index]),
      ),
    ),
    h(
      ".extras",
      {},
      (isDone || is_foul) && remark && h("p.remark", {}, remark),
      isDone &&
        Object.entries(extras).map(([name, value]) => h("span", {}, `${name} `, h("b", {}, signed(value)))),
      isDone &&
        against.length > 2 &&
        h(
          "p.against",
          {},
          against.map(
            (value, other) => other !== seat && h("span", {}, nameOf(other), h("b", {}, signed(value))),
          ),
        ),
    ),
  );
}
