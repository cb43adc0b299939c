// The deal of Chinese poker that is being played: entered by its points or its boards, or only watched.

import { connection } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { page, signed, word } from "../shell/page.js";
import { BoardPicker, keptDrafts } from "./boards.js";
import { drawConflictNotice } from "./conflict.js";
import { openCorrection } from "./correction.js";
import { drawUndo } from "./keypad.js";
import { drawWays, PointsKeys } from "./points.js";
import { drawStandings } from "./standings.js";
import { keep, recall } from "./storage.js";

/** @import {PlannedDeal, PlayedDeal} from "./frames.js" */
/** @import {Entering} from "./points.js" */
/** @import {Store} from "./store.js" */
/** @typedef {"points" | "boards"} Way */

const WAYS = /** @type {const} */ (["points", "boards"]);

export class ChineseDeal {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.drafts = keptDrafts(store.own.user);
    /** The deal that the three below are for. */
    this.line = -1;
    /** @type {Way | null} */
    this.chosen = null;
    this.keys = new PointsKeys();
    this.picker = new BoardPicker(this.drafts);
    /** @type {number | null} The line of a deal that the writer says there is, after the plan's last. */
    this.extraLine = null;
  }

  draw() {
    const { store } = this;
    const deal = store.deal ?? (this.next.line === this.extraLine ? this.next : null);
    if (!deal) return this.drawAllIn();
    if (deal.line !== this.line) {
      const fresh = { keys: new PointsKeys(), picker: new BoardPicker(this.drafts) };
      Object.assign(this, { line: deal.line, chosen: null, ...fresh });
    }
    const entering = this.entering(deal);
    if (!store.own.may_write || store.conflict) return this.drawWatched(entering);
    const begun = WAYS.find((way) => entering.figures[way]?.some((figure) => figure !== null));
    const way = this.chosen ?? begun ?? recall("chinese-way") ?? "points";
    const ways = drawWays(way, (chosen) => {
      this.chosen = chosen;
      keep("chinese-way", chosen);
    });
    return h(
      ".chinese-deal",
      { key: way, class: { [`by-${way}`]: true, "dealer-unknown": mayHideFantasy(store) } },
      h(".chinese-top", {}, drawUndo(store), ways),
      way === "points" ? this.drawPoints(entering) : this.picker.draw(entering, null, drawLastDeal(store)),
    );
  }

  /**
   * With no connection, the page cannot know how many deals the fantasies have added.
   * @private
   */
  get next() {
    const last = this.store.deals[this.store.deals.length - 1];
    return { ...last, line: last.line + 1, number: last.number + 1 };
  }

  /**
   * @private
   * @param {PlannedDeal} deal
   * @returns {Entering}
   */
  entering(deal) {
    const { store } = this;
    const figures = store.sheet.current?.figures ?? {};
    /** @type {Entering["put"]} */
    function put(step, seat, value, saw = figures[step]?.[seat] ?? null) {
      const figure = { step, column: store.sheet.columns[seat].column, value, saw };
      store.enter({ type: "write", line: deal.line, figures: [figure], insist: false });
    }
    return { store, deal, figures, put };
  }

  /**
   * @private
   * @param {Entering} entering
   */
  drawPoints(entering) {
    const { store, keys } = this;
    const cells = (/** @type {number} */ seat) =>
      h(".chinese-cells", {}, drawLast(store, seat), keys.drawCells(entering, seat));
    const onPick = (/** @type {number} */ seat) => keys.pick(entering, seat);
    return [drawStandings(store, { cells, asked: keys.asked(entering), onPick }), keys.draw(entering)];
  }

  /**
   * @private
   * @param {Entering} entering
   */
  drawWatched({ store, figures }) {
    /** @param {number} seat */
    function cells(seat) {
      const points = figures.points?.[seat] ?? null;
      const written = points === null ? figures.boards?.[seat] && "✓" : signed(Number(points));
      return h(".chinese-cells", {}, drawLast(store, seat), written && h("b.points-figure", {}, written));
    }
    return h(
      ".chinese-deal.watched-deal",
      {},
      drawStandings(store, { cells, isRanked: true }),
      store.conflict && drawConflictNotice(store),
    );
  }

  /** @private */
  drawAllIn() {
    const { store } = this;
    const onclick = () => {
      this.extraLine = this.next.line;
      page.draw();
    };
    return [
      drawStandings(store, { isRanked: true }),
      h(".pad-prompt", {}, drawUndo(store), h("p.pad-all-in", {}, word("pad-all-in"))),
      store.plan.may_run_on && mayHideFantasy(store) && h("button.button", { onclick }, word("fantasy-deal")),
    ];
  }
}

/** @param {Store} store A fantasy adds a deal with the same dealer, which only the bot follows. */
const mayHideFantasy = (store) =>
  connection.isOffline &&
  store.sheet.played.some(({ line, figures }) => store.isUnsent(line) && (figures.boards || figures.fantasy));

/** @param {Store} store */
const lastRow = ({ sheet: { played } }) => /** @type {PlayedDeal | undefined} */ (played[played.length - 1]);

/**
 * What a seat got in the last deal, and whether it has gone to fantasy.
 * @param {Store} store
 * @param {PlayedDeal} row
 * @param {number} seat
 */
function drawOutcome(store, row, seat) {
  const { current, legend } = store.sheet;
  const isUnscored = row.figures.boards && store.isUnsent(row.line);
  const marks = row.marks[seat].filter((mark) => mark !== "fantasy");
  const mark = (/** @type {string} */ name, /** @type {string} */ label) =>
    h("i.mark", { class: { [name]: true }, role: "img", "aria-label": label });
  return [
    h("b", { class: { lost: row.points[seat] < 0 } }, isUnscored ? "?" : signed(row.points[seat])),
    h(
      "span",
      {},
      marks.map((name) => mark(name, legend[name])),
      (current?.fantasy.includes(seat) || (store.isUnsent(row.line) && row.figures.fantasy?.[seat])) &&
        mark("fantasy", word("fantasy")),
    ),
  ];
}

/**
 * @param {Store} store
 * @param {number} seat
 */
function drawLast(store, seat) {
  const row = lastRow(store);
  if (!row) return null;
  const parts = [
    h("small", {}, word("number-sign"), store.sheet.played.length),
    drawOutcome(store, row, seat),
  ];
  return store.own.may_write && !store.conflict
    ? h("button.last-points", { means: row.line, onclick: () => openCorrection(store, row.line) }, parts)
    : h(".last-points", {}, parts);
}

/** @param {Store} store */
const drawLastDeal = (store) =>
  h(
    ".last-deal",
    {},
    store.sheet.columns.map((_, seat) => drawLast(store, seat)),
  );
