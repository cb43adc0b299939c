// One's own board, the hand, and the buttons under it.

import { cardFace, cardName, iconButton, rankIndex, SUITS, suitSign } from "../../shell/cards.js";
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { dragging } from "../../shell/gestures.js";
import { flyIn } from "../../shell/motion.js";
import { page, word } from "../../shell/page.js";
import { hintedMove, isAtTable, nearSeat, openTurn, sentMove, state } from "../../tables/state.js";
import * as moves from "./draft.js";
import { rowName } from "./showdown.js";

/** @import {RowView} from "./frames.js" */

const RANKS = [..."AKQJT98765432"];
const MOST_IN_A_ROW = 5;
const DEALING_MS = 50;

const { draft, placing, placed } = moves;

/** @param {string} card */
const dropped = (card) =>
  dragging((x, y) => {
    const row = document.elementsFromPoint(x, y).find((element) => element.matches("[data-row]"));
    if (row) moves.put(card, Number(row.getAttribute("data-row")));
    else if (placed().flat().includes(card)) moves.takeBack(card);
  });

/**
 * @param {string} card
 * @param {number} delay
 */
const ownCard = (card, delay = 0) =>
  cardFace(card, {
    class: { small: true },
    enter: (element) => flyIn(element, card, state.table.play.dealer, delay),
  });

export function drawOwnBoard() {
  const { rows, foul, reward } = placing();
  const verdict = moves.isJudged() && (foul || reward);
  return h(
    ".own-board.own",
    { role: "group", "aria-label": state.table.seats[nearSeat()].name, class: { fouled: verdict && foul } },
    rows.map(drawRow),
    h("p.verdict", { role: "status", class: { foul } }, verdict),
  );
}

/**
 * @param {RowView} view
 * @param {number} row
 */
function drawRow(view, row) {
  const [isOnTurn, fresh] = [openTurn() !== null, placed()[row]];
  const lying = view.cards.filter((card) => !placing().draft[row].includes(card));
  const isOpen = isOnTurn && moves.openRows().includes(row);
  const next = isOpen && moves.nextCard();
  const isFilling = isOpen && moves.fillingRow() === row;
  const name = word(`row-${row}`);

  /** @param {string} card */
  const loose = (card) =>
    h(
      "button.loose",
      {
        key: card,
        disabled: !isOnTurn,
        "aria-label": `${cardName(card)}: ${word("take-back")}`,
        onpointerdown: isOnTurn && dropped(card),
        onclick(/** @type {Event} */ event) {
          event.stopPropagation();
          moves.takeBack(card);
        },
      },
      ownCard(card),
    );
  // The whole row takes a tap. Its first free place is the button, for keyboards and screen readers.
  const target = h("button.slot", {
    "data-move": Boolean(next) && `row:${row}`,
    "aria-label": next ? `${name}: ${cardName(next)}` : name,
    "aria-pressed": !next && String(isFilling),
  });
  return h(
    ".row",
    {
      "data-row": row,
      means: draft.turn,
      role: "group",
      "aria-label": name,
      class: { open: next || isFilling, filling: isFilling },
      onclick: isOpen && (() => moves.tapRow(row)),
    },
    h(
      ".cards",
      {},
      lying.map((card) => ownCard(card)),
      fresh.map(loose),
      Array.from({ length: moves.roomIn(row) }, (_, index) =>
        isOpen && index === 0 ? target : h("span.slot"),
      ),
    ),
    view.name && fresh.join() === placing().draft[row].join()
      ? rowName(view)
      : h("p.row-name.blank", {}, name),
  );
}

export function drawHand() {
  const cards = sentMove() === null ? moves.heldCards() : [];
  const isBig = placing().sets_whole_board && placing().cards.length > MOST_IN_A_ROW;
  const [isOnTurn, isComplete, next] = [openTurn() !== null, moves.isComplete(), moves.nextCard()];
  const hinted = hintedMove()?.split("/") ?? [];

  /**
   * @param {string} card
   * @param {number} index
   */
  function held(card, index) {
    // A placed card leaves its gap, so that none moves under a quick finger.
    if (placed().flat().includes(card)) return h("span.gap", { key: card });
    const row = hinted.findIndex((part) => part.includes(card));
    const tag = isComplete ? word("discard") : row >= 0 && word(`to-${row}`);
    return h(
      "button.held",
      {
        key: card,
        disabled: !isOnTurn,
        means: draft.turn,
        class: { next: isOnTurn && card === next, picked: card === draft.picked, spare: isComplete },
        "data-move": isOnTurn && !isComplete && !draft.picked && card,
        "data-spent": card === draft.picked || isComplete,
        "aria-pressed": card === draft.picked && "true",
        onclick: () => moves.tapCard(card),
        onpointerdown: isOnTurn && dropped(card),
      },
      ownCard(card, (index * DEALING_MS * MOST_IN_A_ROW) / Math.max(MOST_IN_A_ROW, cards.length)),
      tag && h("span.tag", {}, tag),
    );
  }

  const columns = isBig ? Math.ceil(cards.length / 2) : cards.length;
  return h(
    ".placing-hand.own",
    { role: "group", "aria-label": word("hand"), class: { big: isBig }, vars: { columns } },
    cards.map(held),
  );
}

export function drawTools() {
  const { sets_whole_board, discards, foul } = placing();
  const isOnTurn = openTurn() !== null;
  const isReady = isOnTurn && moves.isComplete() && moves.isJudged();
  function sort() {
    draft.isBySuit = !draft.isBySuit;
    page.draw();
  }
  const confirm = h(
    "button.button.primary",
    {
      key: "confirm",
      class: { danger: isReady && foul },
      disabled: !isReady,
      "data-move": isReady && "confirm",
      onclick: moves.confirm,
    },
    word(isReady && foul ? "confirm-foul" : "confirm"),
  );
  const arrange = h(
    "button.button.primary",
    {
      key: "arrange",
      "aria-busy": draft.isArranging && "true",
      "data-move": !draft.isArranging && "arrange",
      onclick: moves.arrange,
    },
    word("arrange"),
  );
  return h(
    ".tools",
    {},
    iconButton("dead", word("dead-cards"), () => openDialog(word("dead-cards"), drawDeadCards)),
    sets_whole_board && isOnTurn
      ? [
          h("button.button", { key: "sort", onclick: sort }, word(draft.isBySuit ? "by-rank" : "by-suit")),
          iconButton("clear", word("clear"), moves.clear, { disabled: !placed().flat().length }),
        ]
      : h(
          ".discards",
          { role: "group", "aria-label": word("discards") },
          discards.map((card) => cardFace(card, { class: { small: true } })),
        ),
    isOnTurn && (sets_whole_board && isAtTable() && !moves.isComplete() ? arrange : confirm),
  );
}

function drawDeadCards() {
  const dead = new Set(placing().dead);
  /** @param {string} card */
  const cell = (card) =>
    h(
      "td",
      { class: { dead: dead.has(card), [card[1]]: true } },
      h(
        "span",
        { role: "img", "aria-label": word(dead.has(card) ? "dead" : "in-play") },
        !dead.has(card) && rankIndex(card[0]),
      ),
    );
  return [
    h(
      "table.dead-cards",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          RANKS.map((rank) => h("th", { scope: "col" }, rankIndex(rank))),
        ),
      ),
      h(
        "tbody",
        {},
        SUITS.map((suit) =>
          h(
            "tr",
            {},
            h("th", { scope: "row" }, suitSign(suit), h("span.unseen", {}, word(`suit-${suit}`))),
            RANKS.map((rank) => cell(rank + suit)),
          ),
        ),
      ),
      h(
        "tfoot",
        {},
        h(
          "tr",
          {},
          h("td"),
          RANKS.map((rank) => h("td", {}, SUITS.filter((suit) => !dead.has(rank + suit)).length)),
        ),
      ),
    ),
    h("p.legend", {}, word("dead-about")),
  ];
}
