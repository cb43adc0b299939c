// What follows from a trick deal's figures by the plan's sums alone.

import { missing, sum } from "./projection.js";

/** @import {PlannedDeal} from "./frames.js" */
/** @import {Figure} from "./store.js" */

export class TrickFigures {
  /**
   * @param {PlannedDeal} deal
   * @param {import("./projection.js").Figures} figures
   */
  constructor(deal, figures) {
    this.deal = deal;
    this.figures = figures;
    this.cards = Number(deal.cards);
    this.hasBids = deal.steps.includes("bids");
    this.tricksLeft = deal.sums.taken - sum(figures.taken);
  }

  /**
   * @param {string} step
   * @param {number} seat
   */
  at(step, seat) {
    return /** @type {number | null} */ (this.figures[step]?.[seat] ?? null);
  }

  /** @param {string} step */
  missing(step) {
    return missing(this.deal, this.figures, step);
  }

  /** @param {Figure} figure */
  with({ step, seat, value }) {
    const column = this.deal.order.map((_, each) => (each === seat ? value : this.at(step, each)));
    return new TrickFigures(this.deal, { ...this.figures, [step]: column });
  }

  /**
   * @param {string} step
   * @param {number} seat
   */
  most(step, seat) {
    return step === "bids" ? this.cards : this.tricksLeft + (this.at(step, seat) ?? 0);
  }

  /**
   * The bid with which a seat would bring the bids to the barred sum, once everyone else has bid.
   * @param {number} seat
   */
  barredBid(seat) {
    if (this.deal.barred_sum === null || this.missing("bids").some((each) => each !== seat)) return null;
    const bid = this.deal.barred_sum - sum(this.figures.bids) + (this.at("bids", seat) ?? 0);
    return bid >= 0 ? bid : null;
  }

  /**
   * All that a step lacks, if there is no choice about it.
   * @param {string} step
   * @returns {Figure[]}
   */
  forced(step) {
    const seats = this.missing(step);
    if (step === "taken")
      return seats.length === 1 || !this.tricksLeft
        ? seats.map((seat) => ({ step, seat, value: this.tricksLeft }))
        : [];
    const { dealer } = this.deal;
    const barred = seats.includes(dealer) ? this.barredBid(dealer) : null;
    return barred !== null && this.cards === 1 ? [{ step, seat: dealer, value: 1 - barred }] : [];
  }

  /** The tricks that are over, or below 0 short, if all who have no figure yet made their bids. */
  get spare() {
    return this.tricksLeft - sum(this.missing("taken").map((seat) => this.at("bids", seat)));
  }

  /**
   * The tricks if everyone else who has no figure yet made their bid. None if that cannot be.
   * @param {number} [misser]
   * @returns {Figure[]}
   */
  othersMadeIt(misser) {
    const figures = this.missing("taken").map((seat) => ({
      step: "taken",
      seat,
      value: Number(this.at("bids", seat)) + (seat === misser ? this.spare : 0),
    }));
    const addsUp = (misser === undefined) === (this.spare === 0) && figures.every(({ value }) => value >= 0);
    return this.hasBids && addsUp ? figures : [];
  }

  /**
   * The two likeliest ways to miss a bid.
   * @param {number} seat
   */
  nearMisses(seat) {
    const bid = Number(this.at("bids", seat));
    const near = [-1, 1, 2, -2].map((by) => bid + by).filter((tricks) => tricks >= 0 && tricks <= this.cards);
    return near.slice(0, 2).sort((a, b) => a - b);
  }
}
