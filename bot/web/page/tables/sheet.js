// The scoresheet.

import { dialogTitle, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { number, page, signed, word } from "../shell/page.js";
import { nameOf } from "./seats.js";
import { ask, state } from "./state.js";

/** @import {Delivery} from "../shell/connection.js" */
/** @import {Cell, Line, SheetView} from "./frames.js" */

/** @type {{key: string, view: SheetView} | null} Kept, since a finished table soon goes from the server. */
let sheet = null;

/** Fetch the sheet if it is on show, or the game has ended, and a deal has been scored since. */
export function followSheet() {
  if (dialogTitle() === word("sheet") || state.table.result)
    loadSheet({ waits: true }).then(() => page.draw());
}

/** @param {Delivery} [delivery] */
async function loadSheet(delivery) {
  const { id, status, play } = state.table;
  const key = [id, status, play.number, play.to_act.length > 0].join();
  if (sheet?.key === key) return true;
  const view = await ask({ type: "sheet" }, delivery);
  if (view) sheet = { key, view };
  return Boolean(view);
}

export async function openSheet() {
  if (!(await loadSheet())) return;
  openDialog(word("sheet"), drawSheet);
  document.querySelector(".sheet .current")?.scrollIntoView({ block: "center" });
}

function drawSheet() {
  if (!sheet) return null;
  const { lines, totals, legend } = sheet.view;
  const { seats, sides } = state.table;
  const current = lines.find((line) => line.kind === "coming") ?? lines[lines.length - 1];
  const best = Math.max(...totals);
  return [
    h(
      "table.sheet",
      { class: { crowded: seats.length > 5, packed: seats.length > 7 } },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, h("span.unseen", {}, word("deal"))),
          seats.map((_, seat) => h("th", { scope: "col" }, nameOf(seat))),
        ),
      ),
      h(
        "tbody",
        {},
        lines.map((line) => drawLine(line, line === current, legend)),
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
    sides.map((side) => h("p.side", {}, h("span", {}, namesOf(side.seats)), h("b", {}, number(side.total)))),
    h(
      "p.legend",
      {},
      Object.entries(legend).map(([mark, text]) =>
        h("span", {}, h("i.mark", { class: { [mark]: true } }), text),
      ),
    ),
  ];
}

/** @param {number[]} seats */
export const namesOf = (seats) => seats.map((seat, index) => [index > 0 && " + ", nameOf(seat)]);

/**
 * @param {Line} line
 * @param {boolean} isCurrent
 * @param {Record<string, string>} legend
 */
function drawLine({ kind, label, size, note, cells }, isCurrent, legend) {
  /** @param {Cell} cell */
  const drawCell = ({ points, bid, marks }) =>
    h(
      "td",
      { class: { loss: points < 0, ...Object.fromEntries(marks.map((mark) => [mark, true])) } },
      bid && h("span.bid", {}, bid),
      h("span.points", {}, kind === "extra" ? (points ? signed(points) : "") : number(points)),
      marks.map((mark) => h("i.mark", { class: { [mark]: true }, role: "img", "aria-label": legend[mark] })),
    );
  return h(
    "tr",
    { class: { [kind]: true, current: isCurrent } },
    h(
      "th",
      { scope: "row" },
      size === null ? label : [h("small", {}, label), h("b", {}, size)],
      note && h("em", {}, note),
    ),
    cells.length ? cells.map(drawCell) : state.table.seats.map(() => h("td")),
  );
}
