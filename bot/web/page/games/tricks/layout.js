// Raspisnoy and Joker: the seats round the table, the trump, and who needs how many.

import { cardBack, cardFace, icon, iconButton, suitSign } from "../../shell/cards.js";
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { number, signed, toast, word } from "../../shell/page.js";
import { nameOf, promptBar, seatPlate } from "../../tables/seats.js";
import { ask, layouts, nearSeat, sentMove, state } from "../../tables/state.js";
import { drawChoices, drawHand, followHand, handPrompt } from "./hand.js";
import { drawTricks, followTricks, isHoldingTrick, playedCard } from "./trick.js";

/** @import {Props} from "../../shell/dom.js" */
/** @import {Bidder, ClothView, HandView, PastTricks, TrickView} from "./frames.js" */

const TWO_A_SIDE = [76, 47];
const THREE_A_SIDE = [87, 64, 41];
/** By the number of players: how far down each side the seats are, in per cent. The rest face the near one. */
const SIDE_SEATS = [
  [],
  [],
  [],
  [39],
  [52],
  [52],
  TWO_A_SIDE,
  TWO_A_SIDE,
  TWO_A_SIDE,
  THREE_A_SIDE,
  THREE_A_SIDE,
];
const ROOMY = 5; // players
const MOST_BACKS = 9;

const cloth = () => /** @type {ClothView} */ (state.table.play);
const hand = () => /** @type {HandView | undefined} */ (state.own?.play);

let news = "";

layouts.tricks = {
  follow(isFirst) {
    followTricks(cloth(), isFirst);
    followHand(cloth(), hand(), isFirst);
    const latest = cloth().news.join("\n");
    if (latest && latest !== news && !state.table.result) toast(latest);
    news = latest;
  },
  draw() {
    const [play, own, players] = [cloth(), hand(), state.table.seats.length];
    const others = Array.from({ length: players - 1 }, (_, index) => (nearSeat() + 1 + index) % players);
    return [
      h(
        ".cloth",
        { class: { crowded: players > ROOMY, packed: players > ROOMY + 1 } },
        trump(play),
        iconButton("look-back", word("last-trick"), lookBack),
        others.map((seat, index) => bidderPlate(seat, chair(index, players))),
        sideTotals(),
        drawTricks(play),
        own && drawChoices(own),
      ),
      promptBar(bidderPlate(nearSeat(), {}), own && handPrompt()),
      own ? drawHand(play, own) : h("p.watching", {}, word("watching")),
    ];
  },
  subtitle: () =>
    [cloth().kind, cloth().phase === "playing" ? cloth().balance : cloth().trump_words]
      .filter(Boolean)
      .join(" · "),
  isBusy: isHoldingTrick,
  lookBackTitle: "last-trick",
  lookBack,
};

/**
 * @param {number} index Clockwise, from the near seat's left.
 * @param {number} players
 * @returns {Props}
 */
function chair(index, players) {
  const heights = SIDE_SEATS[players];
  const side = heights.length;
  const facing = players - 1 - 2 * side;
  if (index < side) return { class: { left: true }, vars: { y: heights[index] } };
  if (index >= side + facing) return { class: { right: true }, vars: { y: heights[players - 2 - index] } };
  return { class: { facing: true }, vars: { x: (index - side - (facing - 1) / 2) * (facing > 2 ? 1 : 1.3) } };
}

/** @param {ClothView} play */
function trump({ number: deal, phase, trump: suit, turned, is_joker_turned, trump_words }) {
  const sign = suit ? suitSign(suit) : h("span.none", {}, phase === "naming" ? "?" : icon("no-trump"));
  return h(
    ".trump",
    { key: `${deal} ${phase === "naming"}`, role: "group", "aria-label": trump_words },
    turned
      ? cardFace(turned, { isJoker: is_joker_turned, class: { small: true } })
      : h("span.token", { "aria-hidden": "true" }, sign),
    h("small", { "aria-hidden": "true" }, word(suit || phase === "naming" ? "trump" : "no-trump")),
  );
}

/**
 * @param {number} seat
 * @param {Props} props
 */
function bidderPlate(seat, props) {
  const [play, own] = [cloth(), hand()];
  const sent = seat === state.own?.seat && play.phase === "bidding" ? sentMove() : null;
  const bidder = sent === null ? play.bidders[seat] : { ...play.bidders[seat], bid: Number(sent) };
  const scored = play.scored[seat];
  const forehead = own?.foreheads[seat];
  const score = [
    scored !== undefined &&
      h("span.gain", { class: { loss: scored < 0, nil: scored === 0 } }, signed(scored)),
    play.on_course.includes(seat) &&
      h("span.on-course", { role: "img", "aria-label": word("on-course") }, icon("star")),
  ];
  const tricks = tally(bidder, play.phase, play.blind.includes(seat) && `×${play.blind_multiplier}`);
  return seatPlate(
    seat,
    { score, props: { ...props, class: { ...props.class, tallied: tricks } } },
    tricks,
    props.vars && !forehead && state.table.seats.length <= ROOMY && backs(bidder.holds),
    forehead &&
      cardFace(forehead, { isJoker: own.jokers.includes(forehead), class: { small: true, forehead: true } }),
  );
}

/** @param {number} holds */
function backs(holds) {
  const count = Math.min(holds, MOST_BACKS);
  return h(
    ".backs",
    {},
    Array.from({ length: count }, (_, index) => cardBack({ vars: { turn: index - (count - 1) / 2 } })),
  );
}

function sideTotals() {
  const { sides } = state.table;
  const totals = sides.map(({ total }, side) => h("b", { class: { [`side-${side}`]: true } }, number(total)));
  return sides.length > 0 && h("p.side-totals", {}, h("small", {}, word("sides")), totals);
}

/**
 * @param {Bidder} bidder
 * @param {string} phase
 * @param {string | false} times For a blind bid.
 */
function tally({ bid, taken, standing, need }, phase, times) {
  const blind = `${word("blind")} ${times}`;
  if (phase === "naming" || phase === "bidding") {
    return (
      bid !== null &&
      h(
        ".tally",
        {},
        h("b", { class: { pass: bid === 0 } }, bid || word("pass")),
        (bid > 0 || times) && h("small", {}, times ? blind : word("bid")),
      )
    );
  }
  return h(
    ".tally",
    { key: taken, class: { [standing ?? "open"]: true } },
    h("b", {}, taken, bid !== null && h("span", {}, `/${bid}`)),
    h(
      "small",
      {},
      times && h("span.blind", { role: "img", "aria-label": blind }, icon("blind"), times),
      need || word("took"),
    ),
  );
}

async function lookBack() {
  /** @type {PastTricks | undefined} */
  const past = await ask({ type: "look_back" });
  if (!past) return;
  /** @param {TrickView} trick */
  const row = ({ plays, best }) =>
    h(
      "ol.past-trick",
      {},
      plays.map((play, index) =>
        h("li", { class: { best: play.seat === best } }, playedCard(play, index), nameOf(play.seat)),
      ),
    );
  openDialog(word("last-trick"), () => [
    row(past.last_trick),
    past.own_tricks.length > 0 && h("h3", {}, word("own-tricks")),
    past.own_tricks.map(row),
  ]);
}
