// The whole sheet: each deal's points, the running totals, or their chart. A writer taps a line to correct it.

import { nestDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { hint, tabs } from "../shell/forms.js";
import { word } from "../shell/page.js";
import { drawScoresheet } from "../shell/scoresheet.js";
import { Chart } from "./chart.js";
import { openCorrection } from "./correction.js";
import { changeFine } from "./fines.js";

/** @import {Line} from "../shell/scoresheet.js" */
/** @import {ExtraFrame, PlannedDeal, PlayedDeal} from "./frames.js" */
/** @import {Store} from "./store.js" */

/** @type {"points" | "running" | "chart"} */
let shown = "points";

/** @param {Store} store */
export function openWholeSheet(store) {
  const chart = new Chart(store);
  /** @type {number | null} The index of the line that was tapped, to come back to. */
  let tapped = null;
  if (shown === "chart") shown = "points";

  function drawLines() {
    const { columns, sides, legend } = store.sheet;
    const lines = linesOf(store).map(({ onclick, ...line }, index) => {
      if (!(onclick && store.own.may_write) || store.conflict) return line;
      function correct() {
        tapped = index;
        onclick?.();
      }
      return { ...line, onclick: correct };
    });
    const current =
      lines[tapped ?? -1] ?? lines.find(({ kind }) => kind === "coming") ?? lines[lines.length - 1];
    const totals = columns.map(({ total }) => total);
    return drawScoresheet({ players: columns, lines, current, totals, sides, legend });
  }

  nestDialog(word("sheet"), () =>
    h(
      ".whole-sheet",
      {},
      tabs(
        [
          ["points", word("points")],
          ["running", word("running")],
          ["chart", word("chart")],
        ],
        shown,
        (tab) => (shown = tab),
      ),
      shown !== "chart" &&
        store.own.may_write &&
        store.sheet.played.length > 0 &&
        hint(word("correct-about")),
      h(
        ".whole-sheet-page",
        { key: String(shown === "chart"), tabindex: 0, role: "group", "aria-label": word(shown) },
        shown === "chart" ? chart.draw() : drawLines(),
      ),
    ),
  );
}

/**
 * @param {Store} store
 * @returns {Line[]}
 */
function linesOf(store) {
  const { played, result } = store.sheet;
  const coming = result ? [] : store.deals.slice(played.length);
  return [
    ...extraLines(store, 0),
    ...played.flatMap((_, at) => [
      dealLine(store, at),
      ...extraLines(store, at + 1),
      ...sumLines(store, at + 1),
    ]),
    ...coming.map(comingLine),
  ];
}

/**
 * A pulka's points or, among running totals, what those are once the extras are in.
 * @param {Store} store
 * @param {number} after
 * @returns {Line[]}
 */
function sumLines({ sheet }, after) {
  const pulka = sheet.pulkas.find((each) => each.after === after);
  const hasExtras = sheet.extras.some((each) => each.after === after);
  const points = shown === "running" ? (pulka || hasExtras) && sheet.running[after] : pulka?.points;
  const label = pulka?.label ?? word("total");
  return points ? [{ kind: "sum", label, size: null, note: "", cells: points.map(bare) }] : [];
}

/** @param {PlannedDeal} deal */
const headOf = ({ number, cards, kind }) => ({
  label: String(number),
  size: cards,
  note: word(`kind-${kind}`),
});

/**
 * @param {PlannedDeal} deal
 * @returns {Line}
 */
const comingLine = (deal) => ({ ...headOf(deal), kind: "coming", cells: [] });

/** @param {number} points */
const bare = (points) => ({ points, bid: "", marks: [] });

/**
 * @param {Store} store
 * @param {number} index
 * @returns {Line}
 */
function dealLine(store, index) {
  const [deal, row] = [store.deals[index], store.sheet.played[index]];
  const points = shown === "running" ? totalsAfter(store, index + 1) : row.points;
  return {
    ...headOf(deal),
    kind: "deal",
    cells: points.map((each, seat) => ({ points: each, bid: bidOf(row, seat), marks: row.marks[seat] })),
    isUnsent: store.isUnsent(deal.line),
    onclick: () => openCorrection(store, deal.line),
  };
}

/**
 * Without the extras that stand under that deal.
 * @param {Store} store
 * @param {number} deals
 */
function totalsAfter({ sheet }, deals) {
  const totals = [...sheet.running[deals]];
  for (const { after, seat, points } of sheet.extras) if (after === deals) totals[seat] -= points;
  return totals;
}

/**
 * A missed bid has the tricks before it, as at an online table.
 * @param {PlayedDeal} row
 * @param {number} seat
 */
function bidOf({ figures }, seat) {
  const [bid, taken] = [figures.bids?.[seat], figures.taken?.[seat]];
  if (taken === undefined) return "";
  if (bid === undefined) return `×${taken}`;
  return bid === taken ? String(bid) : `${taken}/${bid}`;
}

/**
 * What the rules added shares a line by its kind. A person's fine has its own.
 * @param {Store} store
 * @param {number} after
 */
function extraLines(store, after) {
  /** @type {Map<string | ExtraFrame, Line>} */
  const lines = new Map();
  for (const extra of store.sheet.extras.filter((each) => each.after === after)) {
    const { fine, label, points, note, seat } = extra;
    const isUnsent = !label;
    const key = fine !== null || isUnsent ? extra : label;
    const line = lines.get(key) ?? {
      kind: "extra",
      label: key === extra ? word(points < 0 ? "fine" : "bonus") : label,
      size: null,
      note: "",
      cells: store.sheet.columns.map(() => bare(0)),
      remark: note,
      isUnsent,
      onclick: fine === null ? undefined : () => changeFine(store, fine, extra),
    };
    line.cells[seat].points += points;
    lines.set(key, line);
  }
  return [...lines.values()];
}
