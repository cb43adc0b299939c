// The deal of raspisnoy or Joker that is being played: for whoever keeps the score, bids or only watches.

import { closeDialog, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { page, refuse, word } from "../shell/page.js";
import { haptic } from "../shell/telegram.js";
import { drawConflictNotice } from "./conflict.js";
import { drawKeys, drawPrompt, drawUndo, keypadSize } from "./keypad.js";
import { drawStandings } from "./standings.js";
import { drawCells, drawTally } from "./trick_cells.js";
import { TrickFigures } from "./trick_figures.js";

/** @import {CurrentDeal, PlannedDeal} from "./frames.js" */
/** @import {Figure, Store} from "./store.js" */
/** @typedef {{step: string, seat: number}} Question */

/**
 * @param {Store} store
 * @param {(line: number) => void} correct Opens a played deal.
 */
export function trickDeal(store, correct) {
  const pad = new TrickPad(store, correct);
  return () => (store.deal ? pad.draw() : drawAllIn(store));
}

/** @param {Store} store Its last deal has been entered, and the bot has yet to hear of it. */
const drawAllIn = (store) => [
  drawStandings(store, { isRanked: true }),
  h(".pad-prompt", {}, drawUndo(store), h("p.pad-all-in", {}, word("pad-all-in"))),
];

export class TrickPad {
  /**
   * @param {Store} store
   * @param {(line: number) => void} correct
   */
  constructor(store, correct) {
    this.store = store;
    this.correct = correct;
    /** @type {Question & {line: number} | null} A figure that was tapped, to be asked for out of turn. */
    this.picked = null;
    /** What was last drawn, and how often somebody else's entry has changed the question. */
    this.seen = { news: store.news, question: "", shifts: 0 };
  }

  get current() {
    return /** @type {CurrentDeal} */ (this.store.sheet.current);
  }

  get now() {
    return new TrickFigures(/** @type {PlannedDeal} */ (this.store.deal), this.current.figures);
  }

  get isBidding() {
    return this.current.step === "bids";
  }

  get isKeeping() {
    return this.store.own.may_write && !this.store.conflict;
  }

  /** @returns {Question} */
  get question() {
    const { picked, current, store } = this;
    if (picked?.line === current.line && this.mayPick(picked.step, picked.seat)) return picked;
    const own = store.own.seat ?? -1;
    const isOwnDue = !this.isKeeping && this.mayPick("bids", own) && this.now.at("bids", own) === null;
    // Players need not wait for each other, but what the dealer may bid depends on all the others.
    return { step: current.step, seat: isOwnDue && own !== this.now.deal.dealer ? own : current.asked };
  }

  /** Whether the question is for the viewer to answer. */
  get isAsking() {
    return this.mayPick(this.question.step, this.question.seat);
  }

  /** The keys go on from seat to seat with no pause, unless it is somebody else who has moved them on. */
  get aim() {
    return `${this.current.line} ${this.question.step} ${this.seen.shifts}`;
  }

  /** @returns {Figure[]} All that the step lacks, if there is no choice about it. */
  get forced() {
    const { current, now, question } = this;
    const told = Object.entries(current.forced).map(([seat, value]) => ({
      step: current.step,
      seat: Number(seat),
      value,
    }));
    const forced = told.length ? told : now.forced(current.step);
    const isAll = question.step === current.step && forced.length === now.missing(current.step).length;
    return isAll && forced.every(({ step, seat }) => this.mayPick(step, seat)) ? forced : [];
  }

  /**
   * @param {string} step
   * @param {number} seat
   */
  mayPick(step, seat) {
    const { own, conflict } = this.store;
    if (this.isKeeping) return step === "bids" || !this.isBidding;
    return own.may_bid && !conflict && this.isBidding && step === "bids" && seat === own.seat;
  }

  /**
   * @param {string} step
   * @param {number} seat
   */
  pick(step, seat) {
    const isAgain =
      this.picked !== null &&
      this.question === this.picked &&
      this.picked.step === step &&
      this.picked.seat === seat;
    this.picked = isAgain ? null : { line: this.current.line, step, seat };
    haptic("select");
    page.draw();
  }

  /** @param {number} bid Of the seat that is asked. */
  whyBarred(bid) {
    const { current, now, question } = this;
    if (question.step !== "bids") return "";
    const isHooked = question.seat === now.deal.dealer && bid === now.barredBid(question.seat);
    const told = this.isBidding && question.seat === current.asked && current.barred[bid];
    return told || (isHooked ? word("pad-hook") : "");
  }

  /** @param {Figure} figure It goes with whatever it forces, so that one undo takes all back. */
  enter(figure) {
    const { now } = this;
    const { step, seat, value } = figure;
    if (value === now.at(step, seat)) return this.pick(step, seat);
    const isHooked = step === "bids" && value === now.barredBid(seat);
    const why = step === "bids" && (this.whyBarred(Number(value)) || (isHooked && word("pad-hook")));
    if (why && !this.isKeeping) refuse(why);
    else if (why) this.askAboutBreach(figure, why, isHooked && seat !== now.deal.dealer);
    else this.write([figure, ...(this.isKeeping ? now.with(figure).forced(step) : [])]);
  }

  /**
   * @param {Figure[]} figures
   * @param {boolean} insist
   */
  write(figures, insist = false) {
    this.picked = null;
    const { line } = this.current;
    this.store.write(line, figures, insist);
    haptic(this.store.sheet.current?.line === line ? "light" : "success");
  }

  /** @param {boolean} isBlind */
  tick(isBlind) {
    haptic("select");
    this.store.write(this.current.line, [
      { step: "blind", seat: this.question.seat, value: isBlind ? 1 : null },
    ]);
  }

  /**
   * A real table may let a bid stand that breaks a rule.
   * @param {Figure} figure
   * @param {string} why
   * @param {boolean} mayAskDealer Whose bid was good until this one changed.
   */
  askAboutBreach(figure, why, mayAskDealer) {
    const { now, store } = this;
    const { news } = store;
    /** @type {(key: string, choose: () => void) => import("../shell/dom.js").Child} */
    const button = (key, choose) => {
      function onclick() {
        closeDialog();
        if (store.news === news) choose();
        else refuse(word("pad-changed"));
      }
      return h("button.button", { key, "data-choice": key, onclick }, word(key));
    };
    const blank = { step: "bids", seat: now.deal.dealer, value: null };
    const [dealers = blank] = now.with(figure).with(blank).forced("bids");
    haptic("warning");
    openDialog(word("pad-breach"), () =>
      h(
        ".conflict",
        {},
        h("p", {}, why),
        h(
          ".buttons",
          {},
          button("pad-let-stand", () => this.write([figure], true)),
          mayAskDealer
            ? button("pad-dealer-again", () => this.write([figure, dealers]))
            : h("button.button", { onclick: closeDialog }, word("cancel")),
        ),
      ),
    );
  }

  draw() {
    const { store, question, seen } = this;
    const asked = JSON.stringify([this.current.line, question, this.now.at(question.step, question.seat)]);
    if (store.news !== seen.news && asked !== seen.question) seen.shifts += 1;
    Object.assign(seen, { news: store.news, question: asked });

    const hasKeys = store.own.may_write || (store.own.may_bid && this.isAsking);
    const standings = drawStandings(store, {
      cells: (seat) => drawCells(this, seat),
      asked: this.isAsking || this.isBidding ? question.seat : null,
      onPick: this.isKeeping ? (seat) => this.pick(this.current.step, seat) : undefined,
      isRanked: !(store.own.may_write || store.own.may_bid),
    });
    return h(
      ".pad-deal",
      { vars: { "key-rows": hasKeys ? keypadSize(store).rows : 0 } },
      drawTally(this),
      standings,
      store.conflict ? drawConflictNotice(store) : [drawPrompt(this), hasKeys && drawKeys(this)],
    );
  }
}
