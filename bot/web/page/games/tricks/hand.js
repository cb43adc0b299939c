// One's own cards in a trick game, the card queued for the next turn, and the bids and calls on offer.

import {
  cardBack,
  cardFace,
  cardName,
  icon,
  iconButton,
  rankIndex,
  SUITS,
  suitSign,
} from "../../shell/cards.js";
import { h } from "../../shell/dom.js";
import { feel } from "../../shell/feedback.js";
import { dragging } from "../../shell/gestures.js";
import { flyIn, shake } from "../../shell/motion.js";
import { page, refuse, toast, word } from "../../shell/page.js";
import { isVisible, onVisibilityChange } from "../../shell/telegram.js";
import { ask, hintedMove, makeMove, openTurn, sentMove, state } from "../../tables/state.js";
import { gather, isHoldingTrick } from "./trick.js";

/** @import {Child} from "../../shell/dom.js" */
/** @import {Calls, Choice, ClothView, HandView} from "./frames.js" */

const MOST_IN_A_ROW = 11;
// In rem, as in tricks.css.
const CARD_WIDTH = 3.9;
const FAN_WIDTH = 20.6;
const WIDEST_STEP = 3;

const QUEUED_MS = 350; // long enough to see the card before it
const QUEUED_AFTER_A_TRICK_MS = 1200;
const DEALING_MS = 35;

/** @type {{card: string, deal: number, holds: number} | null} For the play from a hand of so many cards. */
let queued = null;
/** @type {{joker: string, turn: number | null, isDeclaring: boolean} | null} */
let calling = null;

// Whoever comes back to the page may have played on in the chat, or thought again.
onVisibilityChange(() => {
  if (isVisible()) return;
  queued = null;
  page.draw();
});

export const handPrompt = () =>
  calling ? word("call-joker") : queued && openTurn() === null ? word("queued") : "";

/**
 * @param {ClothView} cloth
 * @param {HandView | undefined} hand
 * @param {boolean} isFirst
 */
export function followHand(cloth, hand, isFirst) {
  if (isFirst || calling?.turn !== openTurn()) calling = null;
  if (!queued) return;
  const [waiting, turn] = [queued, openTurn()];
  if (
    isFirst ||
    !hand?.cards.includes(waiting.card) ||
    waiting.holds !== cardsLeft(hand).length ||
    waiting.deal !== cloth.number ||
    state.table.status !== "playing" ||
    state.own?.away
  ) {
    queued = null;
  } else if (sentMove() === null && hand.playable && !hand.playable.includes(waiting.card)) {
    queued = null;
    refuse(`${word("queue-dropped")} ${hand.barred}`);
  } else if (turn !== null) {
    const delay = isHoldingTrick() ? QUEUED_AFTER_A_TRICK_MS : QUEUED_MS;
    setTimeout(() => queued === waiting && turn === openTurn() && play(waiting.card, hand), delay);
  }
}

/**
 * @param {string} card
 * @param {HandView} hand
 */
function play(card, hand) {
  queued = null;
  if (card in hand.calls) {
    calling = { joker: card, turn: openTurn(), isDeclaring: false };
    feel("picked");
    page.draw();
  } else {
    choose(card);
  }
}

/** @param {string} move */
function choose(move) {
  calling = null;
  if (/** @type {ClothView} */ (state.table.play).phase === "playing") gather();
  makeMove(move);
}

function stopCalling() {
  calling = null;
  page.draw();
}

/**
 * @param {string} card
 * @param {ClothView} cloth
 * @param {HandView} hand
 * @param {Element} element
 */
function tap(card, cloth, hand, element) {
  if (state.table.status !== "playing" || state.own?.away) return;
  if (calling) return stopCalling();
  if (cloth.phase !== "playing") return toast(word("bid-first"));
  if (sentMove() === null && hand.playable && !hand.playable.includes(card)) {
    shake(element);
    return refuse(hand.barred);
  }
  if (queued?.card === card) queued = null;
  else if (openTurn() !== null) return play(card, hand);
  else queued = { card, deal: cloth.number, holds: cardsLeft(hand).length };
  feel("picked");
  page.draw();
}

/** @param {HandView} hand */
const cardsLeft = (hand) => hand.cards.filter((card) => card !== sentMove()?.slice(0, 2));

/** @param {number} cards */
const rowsFor = (cards) => Math.ceil(cards / MOST_IN_A_ROW);

/**
 * Where a card lies in the fan. `reach` is as much of it as the next leaves in sight.
 * @param {number} index
 * @param {number} count
 */
function spot(index, count) {
  const rows = rowsFor(count);
  const perRow = Math.ceil(count / rows);
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, count - row * perRow);
  const step = Math.min(WIDEST_STEP, (FAN_WIDTH - CARD_WIDTH) / Math.max(1, perRow - 1));
  const x = ((index % perRow) - (inRow - 1) / 2) * step;
  const reach = index % perRow === inRow - 1 ? CARD_WIDTH : step;
  return {
    x: x.toFixed(2),
    reach: reach.toFixed(2),
    behind: rows - 1 - row,
    covered: Number(row < rows - 1),
  };
}

/**
 * @param {ClothView} cloth
 * @param {HandView} hand
 */
export function drawHand(cloth, hand) {
  const [cards, isSending] = [cardsLeft(hand), sentMove() !== null];
  const count = cards.length + hand.face_down;
  const playable = isSending ? null : hand.playable;

  /**
   * @param {string} card
   * @param {number} index
   */
  function held(card, index) {
    const isJoker = hand.jokers.includes(card);
    const isBarred = playable?.includes(card) === false;
    const isMove = openTurn() !== null && playable !== null && !isBarred && !calling;
    const isRaised = card === queued?.card || card === calling?.joker;
    return h(
      "button.held",
      {
        key: card,
        vars: spot(index, count),
        means: `${cloth.phase} ${card === calling?.joker}`,
        class: { barred: isBarred, raised: isRaised, open: isMove, hinted: hintedMove()?.startsWith(card) },
        "data-move": isMove && card,
        "data-spent": card === calling?.joker,
        "aria-label": cardName(card, isJoker) + (isBarred ? `. ${hand.barred}` : ""),
        "aria-pressed": isRaised && "true",
        onclick: (/** @type {Event} */ event) =>
          tap(card, cloth, hand, /** @type {Element} */ (event.currentTarget)),
        onpointerdown: isMove && dragging((_, y) => isAboveHand(y) && play(card, hand)),
      },
      cardFace(card, { isJoker, enter: (element) => flyIn(element, card, cloth.dealer, index * DEALING_MS) }),
    );
  }

  return h(
    ".hand.own",
    { key: cloth.number, role: "group", "aria-label": word("hand"), vars: { rows: rowsFor(cloth.cards) } },
    cards.map(held),
    Array.from({ length: hand.face_down }, (_, index) =>
      h(
        ".held",
        { key: index, vars: spot(cards.length + index, count) },
        cardBack({ enter: (element) => flyIn(element, "", cloth.dealer, index * DEALING_MS) }),
      ),
    ),
    hand.may_look &&
      !isSending &&
      state.table.status === "playing" &&
      h(
        "button.button.primary.look",
        {
          "data-move": openTurn() !== null && "look",
          onclick: () => ask({ type: "look", deal: cloth.number }, { waits: true }),
        },
        word("look"),
      ),
  );
}

/** @param {number} y */
const isAboveHand = (y) => y < (document.querySelector(".hand")?.getBoundingClientRect().top ?? 0);

/** @param {HandView} hand */
export function drawChoices(hand) {
  if (openTurn() === null) return null;
  if (calling) return drawCalls(calling.joker, hand.calls[calling.joker], calling.isDeclaring);
  const { choices } = hand;
  if (!choices.length) return null;
  const { balance, phase } = /** @type {ClothView} */ (state.table.play);
  const most = state.table.seats.length > 5 ? 4 : choices.length > 10 ? 7 : 5;
  const columns = phase === "naming" ? 4 : Math.ceil(choices.length / Math.ceil(choices.length / most));
  return h(
    ".choices",
    { role: "group", "aria-label": hand.prompt, vars: { columns } },
    phase === "bidding" && h("p", {}, balance),
    choices.map((choice) => choiceButton(choice, choice.label, phase === "naming" && !choice.suit)),
  );
}

/**
 * @param {Choice} choice
 * @param {Child} label
 * @param {boolean} isWide
 */
function choiceButton({ move, suit, barred, label: said }, label, isWide = false) {
  return h(
    "button.choice",
    {
      key: move,
      means: openTurn(),
      class: { barred, wide: isWide, hinted: hintedMove() === move, worded: said.length > 2 },
      "data-move": !barred && move,
      "aria-label": [said, suit && word(`suit-${suit}`), barred].filter(Boolean).join(", "),
      onclick: () => (barred ? refuse(barred) : choose(move)),
    },
    label,
    suit && suitSign(suit),
  );
}

/**
 * @param {string} joker
 * @param {Calls} calls
 * @param {boolean} isDeclaring
 */
function drawCalls(joker, { high, low, face_value, as_ranks }, isDeclaring) {
  const isLed = high.length > 1;
  /**
   * @param {Choice[]} choices
   * @param {string} arrow
   */
  const row = (choices, arrow) =>
    isLed
      ? [
          h("p", { key: arrow }, icon(arrow), choices[0].label),
          choices.map((choice) => choiceButton(choice, null)),
        ]
      : choiceButton(choices[0], [icon(arrow), choices[0].label]);
  const declared = SUITS.flatMap((suit) =>
    [...as_ranks].map((rank) => ({
      move: `${joker}:as:${rank}${suit}`,
      label: rankIndex(rank),
      suit,
      barred: "",
    })),
  );
  function declare() {
    if (calling) calling.isDeclaring = true;
    page.draw();
  }
  return h(
    ".choices.calls",
    {
      role: "group",
      "aria-label": word("call-joker"),
      class: { deck: isDeclaring, following: !isDeclaring && !isLed },
      vars: { columns: isDeclaring ? as_ranks.length : isLed ? 4 : 2 },
    },
    isDeclaring
      ? declared.map((choice) => choiceButton(choice, choice.label))
      : [
          row(high, "high"),
          row(low, "low"),
          face_value && choiceButton(face_value, face_value.label, true),
          as_ranks &&
            h(
              "button.choice.wide.worded",
              { "data-move": `${joker}:as`, onclick: declare },
              word("joker-as"),
            ),
        ],
    iconButton("close", word("cancel"), stopCalling),
  );
}
