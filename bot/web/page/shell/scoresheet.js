// A scoresheet: a line a deal, a column a player.

import { h } from "./dom.js";
import { number, signed, word } from "./page.js";
import { avatar, drawName, drawSide } from "./players.js";

/** @import {Player} from "./players.js" */

/**
 * @typedef {{points: number, bid: string, marks: string[]}} Cell
 *
 * @typedef {object} Line
 * @property {"deal" | "extra" | "sum" | "coming"} kind
 * @property {string} label
 * @property {number | null} size In cards.
 * @property {string} note A word beside the label.
 * @property {Cell[]} cells
 * @property {string} [remark] It gets a line of its own.
 * @property {boolean} [isUnsent]
 * @property {() => void} [onclick]
 *
 * @typedef {object} Scoresheet
 * @property {Player[]} players
 * @property {Line[]} lines
 * @property {Line | undefined} current It is scrolled to.
 * @property {number[]} totals
 * @property {{seats: number[], total: number}[]} sides
 * @property {Record<string, string>} legend
 */

const MOST_LETTERS_ACROSS = 30; // with more, a bid goes above its points

/** @param {Scoresheet} sheet */
export function drawScoresheet(sheet) {
  const { players, lines, totals, sides, legend } = sheet;
  const best = Math.max(...totals);
  const cells = lines.flatMap((line) => line.cells);
  const figures = [...totals, ...cells.map(({ points }) => points)];
  const digits = Math.max(...figures.map((each) => String(each).length));
  const letters = digits + Math.max(0, ...cells.map(({ bid }) => bid.length));
  const crowded = players.length > 5 || letters * players.length > MOST_LETTERS_ACROSS;
  return [
    h(
      "table.sheet",
      {
        class: { crowded, packed: players.length > 7 },
        vars: { digits, players: players.length },
        enter: (table) => table.querySelector(".current")?.scrollIntoView({ block: "center" }),
      },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, h("span.unseen", {}, word("deal"))),
          players.map((player, seat) => h("th", { scope: "col" }, avatar(players, seat), drawName(player))),
        ),
      ),
      h(
        "tbody",
        {},
        lines.map((line) => drawLine(line, sheet)),
      ),
      h(
        "tfoot",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "row" }, word("total")),
          totals.map((total) => h("td", { class: { best: total === best && !sides.length } }, number(total))),
        ),
      ),
    ),
    sides.map((side) => h("p.side", {}, drawSide(players, side.seats), h("b", {}, number(side.total)))),
    h(
      "p.legend",
      {},
      Object.entries(legend).map(([mark, text]) =>
        h("span", {}, h("i.mark", { class: { [mark]: true } }), text),
      ),
    ),
  ];
}

/**
 * @param {Line} line
 * @param {Scoresheet} sheet
 */
function drawLine(line, { players, current, legend }) {
  const { kind, label, size, note, cells, remark, isUnsent = false, onclick } = line;
  /** @param {Cell} cell */
  const drawCell = ({ points, bid, marks }) =>
    h(
      "td",
      { class: { loss: points < 0, ...Object.fromEntries(marks.map((mark) => [mark, true])) } },
      bid && h("span.bid", {}, bid),
      h("span.points", {}, kind === "extra" ? (points ? signed(points) : "") : number(points)),
      marks.map((mark) => h("i.mark", { class: { [mark]: true }, role: "img", "aria-label": legend[mark] })),
    );
  const heading = [
    size === null ? label : [h("small", {}, label), h("b", {}, size)],
    note && h("em", {}, note),
  ];
  return [
    h(
      "tr",
      { class: { [kind]: true, current: line === current, pending: isUnsent }, onclick },
      // The whole line takes a tap, and the button brings it within a keyboard's reach.
      h("th", { scope: "row" }, onclick ? h("button", {}, heading) : heading),
      cells.length ? cells.map(drawCell) : players.map(() => h("td")),
    ),
    remark && h("tr.why", { onclick }, h("td", { colspan: players.length + 1 }, h("bdi", {}, remark))),
  ];
}
