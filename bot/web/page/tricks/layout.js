// Raspisnoy and Joker: the seats round the table, the trump, and who needs how many.

import { cardFace, icon, iconButton, suitSign } from "../cards.js";
import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { nameOf, promptBar, seatPlate } from "../seats.js";
import { ask, nearSeat, sentMove, signed, state, toast, word } from "../state.js";
import { drawChoices, drawHand, followHand, handPrompt } from "./hand.js";
import { drawTricks, followTricks, isHoldingTrick, playedCard } from "./trick.js";

/** @import {Props} from "../dom.js" */
/** @import {Bidder, ClothView, HandView, Layout, Review, TrickView} from "../views.js" */

/** By the number of players: how many sit down each side. The rest face the near seat. */
const DOWN_A_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3];
/** By that number: how far down they sit, in per cent, from the nearest. */
const SIDE_HEIGHTS = [[], [46], [72, 41], [86, 59, 32]];

const cloth = () => /** @type {ClothView} */ (state.table.play);
const hand = () => /** @type {HandView | undefined} */ (state.own?.play);

let news = "";

/** @type {Layout} */
export const tricks = {
  follow(isFirst) {
    followTricks(cloth(), isFirst);
    followHand(cloth(), hand());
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
        { class: { crowded: players > 5, packed: players > 6 } },
        trump(play),
        iconButton("review", word("last-trick"), openReview),
        others.map((seat, index) => bidderPlate(seat, chair(index, players))),
        drawTricks(play),
        own && drawChoices(own),
      ),
      promptBar(bidderPlate(nearSeat(), {}), own && handPrompt()),
      own ? drawHand(play, own) : h("p.watching", {}, word("watching")),
    ];
  },
  subtitle: () => [cloth().kind, cloth().phase === "playing" ? cloth().balance : cloth().trump_words].filter(Boolean).join(" · "),
  isBusy: isHoldingTrick,
  reviewTitle: "last-trick",
  openReview,
};

/**
 * @param {number} index Clockwise, from the near seat's left.
 * @param {number} players
 * @returns {Props}
 */
function chair(index, players) {
  const side = DOWN_A_SIDE[players];
  const facing = players - 1 - 2 * side;
  if (index < side) return { class: { left: true }, vars: { y: SIDE_HEIGHTS[side][index] } };
  if (index >= side + facing) return { class: { right: true }, vars: { y: SIDE_HEIGHTS[side][players - 2 - index] } };
  return { class: { facing: true }, vars: { x: (index - side - (facing - 1) / 2) * (facing > 2 ? 1 : 1.3) } };
}

/** @param {ClothView} play */
function trump({ number, phase, trump: suit, turned, is_joker_turned, trump_words }) {
  const sign = suit ? suitSign(suit) : h("span.none", {}, phase === "naming" ? "?" : icon("no-trump"));
  return h(
    ".trump",
    { key: `${number} ${phase === "naming"}`, role: "group", "aria-label": trump_words },
    turned ? cardFace(turned, { isJoker: is_joker_turned }) : h("span.token", { "aria-hidden": "true" }, sign),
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
  const { scored, is_on_course } = bidder;
  const forehead = own?.foreheads[seat];
  const score = [
    scored !== null && h("span.gain", { class: { loss: scored < 0, nil: scored === 0 } }, signed(scored)),
    is_on_course && h("span.on-course", { role: "img", "aria-label": word("on-course") }, icon("star")),
  ];
  const tricks = tally(bidder, play.phase);
  return seatPlate(
    seat,
    { score, props: { ...props, class: { ...props.class, tallied: tricks, foreheaded: forehead } } },
    tricks,
    forehead && cardFace(forehead, { isJoker: own.jokers.includes(forehead), class: { small: true, forehead: true } }),
  );
}

/**
 * @param {Bidder} bidder
 * @param {string} phase
 */
function tally({ bid, taken, standing, need, is_blind }, phase) {
  const blind = is_blind && h("span.blind", { role: "img", "aria-label": word("blind") }, icon("blind"));
  if (phase === "naming" || phase === "bidding") {
    return bid !== null && h(".tally.fresh", {}, h("b", {}, blind, bid || word("pass")), bid > 0 && h("small", {}, word("bid")));
  }
  return h(
    ".tally",
    { key: taken, class: { [standing ?? "open"]: true } },
    h("b", {}, blind, taken, bid !== null && h("span", {}, `/${bid}`)),
    h("small", {}, need || word("took")),
  );
}

async function openReview() {
  /** @type {Review | undefined} */
  const review = await ask({ type: "review" });
  if (!review) return;
  /** @param {TrickView} trick */
  const row = ({ plays, best }) =>
    h("ol.past-trick", {}, plays.map((play) => h("li", { class: { best: play.seat === best } }, playedCard(play), nameOf(play.seat))));
  openDialog(word("last-trick"), () => [
    row(review.last_trick),
    review.own_tricks.length > 0 && h("h3", {}, word("own-tricks")),
    review.own_tricks.map(row),
  ]);
}
