// A trick deal's figures beside each player, and the line above them.

import { icon } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { signed, word } from "../shell/page.js";
import { pointsOf, sum } from "./projection.js";

/** @import {Child, Props} from "../shell/dom.js" */
/** @import {TrickPad} from "./trick_deal.js" */

/** @param {TrickPad} pad */
export function drawTally({ now, isBidding, store }) {
  const bids = sum(now.figures.bids);
  const balance = bids - now.cards;
  const verdict = balance
    ? `${word(balance > 0 ? "pad-over" : "pad-under")} ${Math.abs(balance)}`
    : word("pad-even");
  const hasVerdict = now.hasBids && (!isBidding || balance > 0);
  return h(
    ".pad-tally",
    {},
    h(
      "p",
      {},
      h("span", {}, word(now.hasBids ? "pad-bid-sum" : "pad-left")),
      h("b", {}, now.hasBids ? bids : now.tricksLeft, h("small", {}, `/${now.cards}`)),
      hasVerdict && h("span.pad-verdict", { class: { over: balance > 0 } }, verdict),
    ),
    h("span", {}, isBidding ? store.sheet.played.length > 0 && word("pad-last") : word("pad-taken")),
  );
}

/**
 * @param {TrickPad} pad
 * @param {number} seat
 */
export function drawCells(pad, seat) {
  const { now, isBidding, store } = pad;
  const isOpen = now.at("taken", seat) === null;
  const tricks = () =>
    isOpen && now.hasBids && pad.isKeeping ? drawMisses(pad, seat) : drawTricks(pad, seat);
  const cells = now.hasBids
    ? [drawBid(pad, seat), isBidding ? drawLastDeal(pad, seat) : tricks()]
    : [drawLastDeal(pad, seat), tricks()];
  return h(".pad-cells", { class: { wide: store.own.may_write } }, cells);
}

/**
 * A figure's place, which a tap picks for the keys.
 * @param {TrickPad} pad
 * @param {string} step
 * @param {number} seat
 * @param {Record<string, boolean>} classes
 * @param {Child[]} content
 */
function drawFigure(pad, step, seat, classes, ...content) {
  const { store, now, question } = pad;
  const value = now.at(step, seat);
  const isUnsent = value !== null && store.isUnsent(now.deal.line, step, seat);
  const isAsked = question.step === step && question.seat === seat && (pad.isAsking || step === "bids");
  const props = {
    key: step,
    "data-figure": step,
    title: isUnsent && word("pad-unsent"),
    class: { ...classes, blank: value === null, asked: isAsked, unsent: isUnsent },
  };
  const label = h("span.unseen", {}, `${store.sheet.columns[seat].name}, ${word(`pad-${step}`)} `);
  const figure = [label, value !== null && h("b", { key: value }, value), content];
  return pad.mayPick(step, seat)
    ? h("button.pad-figure", { ...props, onclick: () => pad.pick(step, seat) }, figure)
    : h(".pad-figure", props, figure);
}

/**
 * @param {TrickPad} pad
 * @param {number} seat
 */
function drawBid(pad, seat) {
  const { now } = pad;
  const barred = seat === now.deal.dealer && now.at("bids", seat) === null ? now.barredBid(seat) : null;
  const isBlind = Boolean(now.at("blind", seat));
  return drawFigure(
    pad,
    "bids",
    seat,
    {},
    barred !== null &&
      h("span.pad-barred", { role: "img", "aria-label": `${word("pad-barred")} ${barred}` }, `≠${barred}`),
    isBlind && h("span.pad-blind", { role: "img", "aria-label": word("blind") }, icon("blind")),
  );
}

/**
 * @param {TrickPad} pad
 * @param {number} seat
 */
function drawTricks(pad, seat) {
  const { now, store } = pad;
  const taken = now.at("taken", seat);
  const isMade = taken === now.at("bids", seat);
  const isJudged = now.hasBids && taken !== null;
  const points = taken !== null && h("small", {}, signed(pointsOf(store.plan, now.deal, now.figures, seat)));
  return drawFigure(
    pad,
    "taken",
    seat,
    { tricks: true, made: isJudged && isMade, missed: isJudged && !isMade },
    points,
  );
}

/**
 * Most bids are made, so only those who missed need a tap. The last of them takes what is left.
 * @param {TrickPad} pad
 * @param {number} seat
 */
function drawMisses(pad, seat) {
  const { now, store } = pad;
  const { name } = store.sheet.columns[seat];
  const misses = now.nearMisses(seat).map((value) => {
    const props = {
      key: value,
      "data-took": value,
      "aria-label": `${name}, ${word("took")} ${value}`,
      disabled: value > now.tricksLeft,
      means: now.deal.line,
      onclick: () => pad.enter({ step: "taken", seat, value }),
    };
    return h("button.pad-miss", props, value);
  });
  const rest = now.othersMadeIt(seat);
  const tricks = rest.find((figure) => figure.seat === seat)?.value;
  const props = {
    "data-rest": tricks, // the styles show it, so that a new number does not make the button rest
    "aria-label": `${name} ${word("pad-rest")}`,
    means: `${now.deal.line} ${store.news}`,
    onclick: () => pad.write(rest),
  };
  return [misses, rest.length > 0 && h("button.pad-rest", props)];
}

/**
 * @param {TrickPad} pad
 * @param {number} seat
 */
function drawLastDeal({ store, isKeeping, correct }, seat) {
  const last = store.sheet.played[store.sheet.played.length - 1];
  if (!last) return null;
  const [bid, taken] = [last.figures.bids?.[seat], last.figures.taken[seat]];
  const hasBid = bid !== undefined;
  const extras = store.sheet.extras.filter(
    (each) => each.seat === seat && each.after === store.sheet.played.length,
  );
  /** @type {Props} */
  const props = {
    class: {
      made: hasBid && bid === taken,
      missed: hasBid && bid !== taken,
      unsent: store.isUnsent(last.line),
    },
  };
  const content = [
    h("b", {}, signed(last.points[seat])),
    h("small", {}, hasBid ? `${taken}/${bid}` : `${word("took")} ${taken}`),
    extras.length > 0 && h("em", {}, signed(sum(extras.map(({ points }) => points)))),
  ];
  return isKeeping
    ? h("button.pad-last", { ...props, means: last.line, onclick: () => correct(last.line) }, content)
    : h(".pad-last", props, content);
}
