// Correcting a played deal. The changes are gathered here and go as one entry, since a deal must add up.

import { iconButton } from "../shell/cards.js";
import { leaveDialog, nestDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { chip, hint, mainButton } from "../shell/forms.js";
import { number, page, word } from "../shell/page.js";
import { drawName } from "../shell/players.js";
import { BoardPicker } from "./boards.js";
import { drawWays, PointsKeys } from "./points.js";
import { missing, pointsOf, sum } from "./projection.js";

/** @import {Figure, PlannedDeal, PlayedDeal} from "./frames.js" */
/** @import {Entering} from "./points.js" */
/** @import {Store} from "./store.js" */

/** A played deal as it now stands, under the changes that are not saved yet. */
class Correction {
  /**
   * @param {Store} store
   * @param {number} line
   */
  constructor(store, line) {
    this.store = store;
    this.line = line;
    /** @type {Map<string, Figure>} */
    this.changes = new Map();
  }

  /** None once somebody has undone it. */
  get row() {
    return this.store.sheet.played.find(({ line }) => line === this.line);
  }

  /**
   * @param {PlannedDeal} deal
   * @param {PlayedDeal} row
   * @returns {Entering}
   */
  entering(deal, row) {
    const { columns } = this.store.sheet;
    // Points that replace boards start from what those came to.
    /** @type {PlayedDeal["figures"]} */
    const figures = deal.steps.includes("points")
      ? { points: row.points, ...row.figures }
      : { ...row.figures };
    for (const { step, column, value } of this.changes.values())
      figures[step] = columns.map((each, seat) =>
        each.column === column ? value : (figures[step]?.[seat] ?? null),
      );
    /** @type {Entering["put"]} */
    const put = (step, seat, value) => {
      const { column } = columns[seat];
      const { saw = row.figures[step]?.[seat] ?? null } = this.changes.get(`${step} ${column}`) ?? {};
      this.changes.set(`${step} ${column}`, { step, column, value, saw });
      page.draw();
    };
    return { store: this.store, deal, figures, put };
  }

  /**
   * @param {Entering} entering
   * @param {string[]} steps Those that are on show.
   * @param {boolean} addsUp
   */
  drawSave({ deal, figures, put }, steps, addsUp) {
    const changed = () =>
      [...this.changes.values()].filter(({ step, value, saw }) => steps.includes(step) && value !== saw);
    const save = () => {
      for (const step of steps.filter((each) => each !== deal.flag && !this.row?.figures[each]))
        for (const [seat, value] of figures[step].entries()) put(step, seat, value);
      leaveDialog();
      this.store.enter({ type: "write", line: this.line, figures: changed(), insist: false });
    };
    return mainButton(word("save"), save, { disabled: !addsUp || changed().length === 0 });
  }
}

/**
 * @param {Store} store
 * @param {number} line
 */
export function openCorrection(store, line) {
  const correction = new Correction(store, line);
  const dealOf = () => store.deals.find((deal) => deal.line === line);
  const first = dealOf();
  if (!first) return;
  const draw = first.steps.includes("points") ? chineseForm(correction) : trickForm(correction);
  nestDialog([`${word("deal")} ${first.number}`, first.title].filter(Boolean).join(" · "), () => {
    const [deal, row] = [dealOf(), correction.row];
    return deal && row ? draw(correction.entering(deal, row)) : hint(word("correct-gone"));
  });
}

/** @param {Correction} correction */
const trickForm = (correction) => (/** @type {Entering} */ entering) => {
  const { store, deal, figures, put } = entering;
  const { steps, flag } = deal;
  const taken = sum(figures.taken);

  /** @type {(step: string, seat: number) => import("../shell/dom.js").Child} */
  function drawStepper(step, seat) {
    const value = Number(figures[step][seat]);
    const label = `${store.sheet.columns[seat].name}, ${word(`step-${step}`)}`;
    /** @type {(icon: string, to: number) => import("../shell/dom.js").Child} */
    const key = (icon, to) =>
      iconButton(icon, `${label} ${to > value ? "+" : "−"}1`, () => put(step, seat, to), {
        disabled: to < 0 || to > Number(deal.cards),
      });
    const changed = value !== correction.row?.figures[step]?.[seat];
    return h(
      ".stepper",
      {},
      key("minus", value - 1),
      h("b", { class: { changed } }, value),
      key("plus", value + 1),
    );
  }

  const rows = store.sheet.columns.map((player, seat) => {
    const [before, after] = [correction.row?.points[seat] ?? 0, pointsOf(store.plan, deal, figures, seat)];
    const isTicked = Boolean(flag && figures[flag]?.[seat]);
    return h(
      "li",
      { key: player.column },
      h(
        ".corrected",
        {},
        drawName(player),
        h("small", {}, before !== after && `${number(before)} → `, number(after)),
        flag && chip(word("blind"), isTicked, () => put(flag, seat, isTicked ? null : 1)),
      ),
      steps.map((step) => drawStepper(step, seat)),
    );
  });
  return [
    h(
      "p.correction-head",
      { "aria-hidden": "true" },
      steps.map((step) => h("span", {}, word(`step-${step}`))),
    ),
    h("ol.correction", {}, rows),
    h(
      ".buttons.correction-foot",
      {},
      h(
        "p",
        { role: "status", class: { caution: taken !== deal.sums.taken } },
        `${word("step-taken")}: ${taken} / ${deal.sums.taken}`,
      ),
      correction.drawSave(entering, flag ? [...steps, flag] : steps, taken === deal.sums.taken),
    ),
  ];
};

/** @param {Correction} correction */
function chineseForm(correction) {
  const [keys, picker] = [new PointsKeys(), new BoardPicker(new Map())];
  /** @type {"points" | "boards"} */
  let way = correction.row?.figures.boards ? "boards" : "points";

  /** @param {Entering} entering */
  function drawPoints(entering) {
    const { store, deal, figures } = entering;
    const rows = store.sheet.columns.map((player, seat) =>
      h("li", { key: player.column }, drawName(player), keys.drawCells(entering, seat)),
    );
    const isWhole = !(keys.digits || missing(deal, figures, "points").length);
    const steps = deal.flag ? ["points", deal.flag] : ["points"];
    return [
      h("ol.points-list", {}, rows),
      keys.draw(entering),
      isWhole && sum(figures.points) !== 0
        ? keys.drawBalance(entering, word("the-rest"))
        : correction.drawSave(entering, steps, isWhole),
    ];
  }

  /** @param {Entering} entering */
  function drawBoards(entering) {
    const isWhole = missing(entering.deal, entering.figures, "boards").length === 0;
    return picker.draw(entering, isWhole && correction.drawSave(entering, ["boards"], true));
  }

  return (/** @type {Entering} */ entering) =>
    h(
      ".felt.pad.chinese-correction",
      {},
      drawWays(way, (chosen) => (way = chosen)),
      way === "points" ? drawPoints(entering) : drawBoards(entering),
    );
}
