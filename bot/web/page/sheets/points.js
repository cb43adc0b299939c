// A deal of Chinese poker by its points: the digits, then whether they were won or lost.

import { icon } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { mainButton, tabs } from "../shell/forms.js";
import { page, refuse, signed, word } from "../shell/page.js";
import { drawName } from "../shell/players.js";
import { missing, sum } from "./projection.js";

/** @import {Figure, PlannedDeal, PlayedDeal} from "./frames.js" */

/**
 * A deal that is being entered or corrected.
 * @typedef {object} Entering
 * @property {import("./store.js").Store} store
 * @property {PlannedDeal} deal
 * @property {PlayedDeal["figures"]} figures
 * @property {(step: string, seat: number, value: Figure["value"], saw?: Figure["saw"]) => void} put
 *   `saw` is what stood there when the writer began, if that was earlier than now.
 */

const MOST_DIGITS = 4;

/**
 * @param {"points" | "boards"} way
 * @param {(way: "points" | "boards") => void} choose
 */
export const drawWays = (way, choose) =>
  tabs(
    [
      ["points", word("points")],
      ["boards", word("by-cards")],
    ],
    way,
    choose,
  );

export class PointsKeys {
  constructor() {
    /** @type {number | null} The column that was tapped, or that the digits are for. */
    this.picked = null;
    this.digits = "";
    /** @type {Figure["saw"]} When the first of them was typed. */
    this.saw = null;
  }

  /** @param {Entering} entering */
  asked({ store, deal, figures }) {
    const picked = store.sheet.columns.findIndex(({ column }) => column === this.picked);
    return picked >= 0 ? picked : (missing(deal, figures, "points")[0] ?? 0);
  }

  /**
   * @param {Entering} entering
   * @param {number | null} seat
   */
  pick({ store }, seat) {
    this.picked = seat === null ? null : store.sheet.columns[seat].column;
    this.digits = "";
    page.draw();
  }

  /**
   * A seat's tick for fantasy, and its points.
   * @param {Entering} entering
   * @param {number} seat
   */
  drawCells(entering, seat) {
    const { store, deal, figures, put } = entering;
    const { name } = store.sheet.columns[seat];
    const [points, isAsked] = [figures.points?.[seat] ?? null, seat === this.asked(entering)];
    const follows = isLast(entering, seat);
    const { flag } = deal;
    const isTicked = Boolean(flag && figures[flag]?.[seat]);
    const written = points === null ? "" : signed(Number(points));
    const shown = follows ? signed(balance(entering, seat)) : (isAsked && this.digits) || written;
    return [
      flag &&
        !figures.boards?.some(Boolean) &&
        h(
          "button.points-tick",
          {
            "aria-label": `${name}: ${word("to-fantasy")}`,
            "aria-pressed": String(isTicked),
            means: deal.line,
            onclick: () => put(flag, seat, isTicked ? null : 1),
          },
          icon("star"),
        ),
      h(
        "button.points-figure",
        {
          "aria-label": `${name}: ${word("points")} ${shown}`,
          "aria-pressed": String(isAsked),
          class: { follows, unsent: store.isUnsent(deal.line, "points", seat) },
          onclick: () => this.pick(entering, seat),
        },
        shown,
      ),
    ];
  }

  /** @param {Entering} entering */
  draw(entering) {
    const seat = this.asked(entering);
    const follows = isLast(entering, seat);
    /** @type {(label: string, sign: number) => import("../shell/dom.js").Child} */
    const signKey = (label, sign) =>
      h(
        "button.button.points-sign",
        { key: label, class: { [label]: true }, onclick: () => this.enter(entering, sign) },
        icon(sign > 0 ? "plus" : "minus"),
        word(label),
      );
    const prompt = !follows ? "points-ask" : entering.deal.flag ? "points-tick" : "points-follow";
    const erase = { "aria-label": word("pad-erase"), onclick: () => this.erase(entering) };
    return h(
      ".points-keys",
      {},
      h("p.points-prompt", {}, drawName(entering.store.sheet.columns[seat]), h("span", {}, word(prompt))),
      h(
        ".pad-keys",
        {},
        [..."1234567890"].map((digit) =>
          h("button.pad-key", { disabled: follows, onclick: () => this.type(entering, digit) }, digit),
        ),
      ),
      h(
        ".buttons",
        {},
        follows
          ? this.drawBalance(entering, word("write-down"))
          : [signKey("lost", -1), h("button.button.points-erase", erase, icon("erase")), signKey("won", 1)],
      ),
    );
  }

  /**
   * It gives the seat that is asked whatever makes the sum zero.
   * @param {Entering} entering
   * @param {string} verb
   */
  drawBalance(entering, verb) {
    const seat = this.asked(entering);
    const points = balance(entering, seat);
    const label = [drawName(entering.store.sheet.columns[seat]), h("b", {}, signed(points))];
    return mainButton([h("span", {}, `${verb}:`), label], () => this.put(entering, points), {
      class: { "points-balance": true },
      "data-enter": "confirm",
      means: entering.deal.line,
    });
  }

  /**
   * @private
   * @param {Entering} entering
   * @param {string} digit
   */
  type(entering, digit) {
    const seat = this.asked(entering);
    if (!this.digits) this.saw = entering.figures.points?.[seat] ?? null;
    this.picked = entering.store.sheet.columns[seat].column;
    if (this.digits.length < MOST_DIGITS) this.digits = String(Number(this.digits + digit));
    feel("picked");
    page.draw();
  }

  /**
   * @private
   * @param {Entering} entering
   */
  erase(entering) {
    const seat = this.asked(entering);
    if (this.digits) this.digits = this.digits.slice(0, -1);
    else if (!missing(entering.deal, entering.figures, "points").includes(seat))
      entering.put("points", seat, null);
    page.draw();
  }

  /**
   * @private
   * @param {Entering} entering
   * @param {number} sign
   */
  enter(entering, sign) {
    if (this.digits) this.put(entering, sign * Number(this.digits) || 0, this.saw);
    else refuse(word("points-first"));
  }

  /**
   * @private
   * @param {Entering} entering
   * @param {number} points
   * @param {Figure["saw"]} [saw]
   */
  put(entering, points, saw) {
    const { store, deal, figures } = entering;
    const seat = this.asked(entering);
    const blanks = missing(deal, figures, "points");
    feel("moved");
    this.pick(entering, blanks.length ? null : (seat + 1) % store.sheet.columns.length);
    entering.put("points", seat, points, saw);
  }
}

/**
 * @param {Entering} entering
 * @param {number} seat
 */
function isLast({ deal, figures }, seat) {
  const blanks = missing(deal, figures, "points");
  return blanks.length === 1 && blanks[0] === seat;
}

/**
 * @param {Entering} entering
 * @param {number} seat
 */
const balance = ({ figures }, seat) => Number(figures.points?.[seat] ?? 0) - sum(figures.points);
