// How everyone stands, large enough to read across a table: a row a player, beside a game's own cells.

import { icon } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { number, word } from "../shell/page.js";
import { avatar, drawName } from "../shell/players.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {ColumnFrame} from "./frames.js" */
/** @import {Store} from "./store.js" */

/**
 * @typedef {object} RowParts
 * @property {(seat: number) => Child} [cells]
 * @property {number | null} [asked]
 * @property {(seat: number) => void} [onPick] For a tap on a player.
 * @property {boolean} [isRanked] The leader first, and not as they sit.
 */

const MOST_WITH_OUTLOOK = 6; // players. More leave no room for a line of words each
const MOST_WITH_PHOTOS = 5; // with more, a row is too low for a photo above the place

/**
 * @param {Store} store
 * @param {RowParts} parts
 */
export function drawStandings(store, parts) {
  const { columns, sides } = store.sheet;
  const seats = [...columns.keys()];
  if (parts.isRanked) seats.sort((a, b) => columns[a].place - columns[b].place);
  const isWordy = seats.length <= MOST_WITH_OUTLOOK && seats.some((seat) => remarkOn(columns, seat));
  const digits = Math.max(3, ...columns.map(({ total }) => String(total).length));
  return [
    sides.length > 0 && drawSides(store),
    h(
      "ol.standing-list",
      {
        vars: { seats: seats.length, digits },
        class: { roomy: !store.own.may_write, wordy: isWordy, paired: sides.length > 0 },
      },
      seats.map((seat) => drawRow(store, seat, parts, isWordy)),
    ),
  ];
}

/** @param {Store} store */
function drawSides({ sheet: { sides, columns } }) {
  const drawn = sides.map(({ seats, total }) => {
    const names = seats.map((seat) => drawName(columns[seat]));
    return h("p", { class: sideClass(seats) }, h("span", {}, names), h("b", {}, number(total)));
  });
  return h(".standing-sides", { role: "group", "aria-label": word("sides") }, drawn);
}

/** @param {number[] | undefined} seats Of a pair. */
const sideClass = (seats) => (seats ? { [seats.includes(0) ? "side-0" : "side-1"]: true } : {});

/**
 * @param {Store} store
 * @param {number} seat
 * @param {RowParts} parts
 * @param {boolean} isWordy
 */
function drawRow({ sheet, deal }, seat, { cells, asked, onPick }, isWordy) {
  const column = sheet.columns[seat];
  const hasBegun = sheet.columns.some(({ place }) => place > 1);
  const remark = isWordy && remarkOn(sheet.columns, seat);
  const side = sheet.sides.find(({ seats }) => seats.includes(seat));
  return h(
    "li.standing",
    {
      key: column.column,
      "data-seat": seat,
      class: { asked: seat === asked, first: hasBegun && column.place === 1, ...sideClass(side?.seats) },
    },
    h(
      onPick ? "button.standing-player" : ".standing-player",
      onPick ? { onclick: () => onPick(seat), "aria-pressed": String(seat === asked) } : {},
      h(
        "span.standing-face",
        {},
        sheet.columns.length <= MOST_WITH_PHOTOS && avatar(sheet.columns, seat),
        h("span.standing-place", {}, hasBegun ? [unseen("pad-place"), column.place] : "–"),
      ),
      h(
        "span.standing-name",
        {},
        drawName(column),
        seat === deal?.dealer &&
          h("span.standing-dealer", { role: "img", "aria-label": word("dealer") }, word("dealer-mark")),
        isOnCourse(sheet.columns, seat) &&
          h("span.standing-star", { role: "img", "aria-label": word("on-course") }, icon("star")),
      ),
      h("span.standing-score", {}, h("b.standing-total", {}, number(column.total)), drawGap(column, isWordy)),
    ),
    cells?.(seat),
    remark && h("p.standing-outlook", {}, remark),
  );
}

/**
 * @param {ColumnFrame} column
 * @param {boolean} isWordy
 */
function drawGap({ has_left, needs, behind }, isWordy) {
  if (has_left) return h("small.standing-remark", {}, word("pad-has-left"));
  if (needs !== null && !isWordy) return h("small.standing-remark", {}, `${word("pad-needs")} ${needs}`);
  return behind > 0 && h("span.standing-gap", {}, unseen("pad-behind"), icon("low"), behind);
}

/**
 * At a pulka's start everyone is, which is not worth saying.
 * @param {ColumnFrame[]} columns
 * @param {number} seat
 */
const isOnCourse = (columns, seat) =>
  columns[seat].is_on_course && !columns.every((each) => each.is_on_course);

/**
 * @param {ColumnFrame[]} columns
 * @param {number} seat
 */
const remarkOn = (columns, seat) =>
  columns[seat].outlook || (isOnCourse(columns, seat) ? word("on-course") : "");

/** @param {string} key */
const unseen = (key) => h("span.unseen", {}, `${word(key)} `);
