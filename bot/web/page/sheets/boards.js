// A deal of Chinese poker by its boards, each picked card by card from the pack. The bot scores them.

import { cardFace, cardName, icon, rankIndex, SUITS } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { mainButton } from "../shell/forms.js";
import { number, page, refuse, word } from "../shell/page.js";
import { drawName } from "../shell/players.js";
import { dealerMark } from "./controls.js";
import { missing } from "./projection.js";
import { keep, recall } from "./storage.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Entering} from "./points.js" */

/**
 * @typedef {string[][]} Rows From the top down.
 * @typedef {{get(key: string): Rows | undefined, set(key: string, rows: Rows): unknown}} Drafts
 */

const RANKS = [..."AKQJT98765432"];
const ROW_SIZES = [3, 5, 5];
const FOUL = "foul";
const MOST_KEPT = 12; // boards: an undo brings back those of the last deals

/**
 * Boards that outlive a reload before they are written down.
 * @param {number} user
 * @returns {Drafts}
 */
export function keptDrafts(user) {
  const name = `boards-${user}`;
  /** @type {Map<string, Rows>} */
  const drafts = new Map(recall(name));
  return {
    get: (key) => drafts.get(key),
    set(key, rows) {
      drafts.delete(key);
      keep(name, [...drafts.set(key, rows)].slice(-MOST_KEPT));
    },
  };
}

export class BoardPicker {
  /** @param {Drafts} drafts */
  constructor(drafts) {
    this.drafts = drafts;
    /** @type {number | null} The column whose board is on show, once the writer has chosen or begun one. */
    this.picked = null;
    /** The row that the next card goes to, if it has room. */
    this.row = 0;
  }

  /**
   * @param {Entering} entering
   * @param {Child} finish Stands in for Confirm.
   * @param {Child} notes Go under the players.
   */
  draw(entering, finish, notes = null) {
    const { store, deal, figures } = entering;
    const picked = store.sheet.columns.findIndex(({ column }) => column === this.picked);
    const seat = picked >= 0 ? picked : (missing(deal, figures, "boards")[0] ?? 0);
    const boards = this.boards(entering);
    const [rows, written] = [boards[seat], figures.boards?.[seat]];
    const filling = [this.row, 0, 1, 2].find((row) => rows[row].length < ROW_SIZES[row]);
    const means = `${deal.line} ${seat}`;

    /** @param {string} card */
    const tap = (card) => {
      const holder = boards.findIndex((board) => board.flat().includes(card));
      if (holder >= 0 && holder !== seat)
        return refuse(`${word("card-used")}: ${store.sheet.columns[holder].name}`);
      if (holder === seat) this.row = rows.findIndex((row) => row.includes(card));
      else if (filling === undefined) return refuse(word("all-placed"));
      const changed = rows.map((row, at) =>
        holder < 0 && at === filling ? [...row, card] : row.filter((each) => each !== card),
      );
      this.picked = store.sheet.columns[seat].column;
      this.drafts.set(draftKey(entering, seat), changed);
      feel("picked");
      if (written) entering.put("boards", seat, null);
      page.draw();
    };

    /** @param {string | null} board */
    const write = (board) => {
      if (board === FOUL) this.drafts.set(draftKey(entering, seat), rows); // a second tap brings them back
      if (board) Object.assign(this, { picked: null, row: 0 });
      feel("moved");
      entering.put("boards", seat, board);
    };
    const isFoul = written === FOUL;
    const foul = { "aria-pressed": String(isFoul), means, onclick: () => write(isFoul ? null : FOUL) };
    const isReady = filling === undefined && !written;
    const confirm = { disabled: !isReady, means, "data-enter": isReady && "confirm" };
    const board = rows.map((row) => row.join(" ")).join(" / ");

    return [
      h(
        ".board-players",
        {},
        boards.map((board, each) => this.drawPlayer(entering, each, board, each === seat)),
      ),
      notes,
      h(
        ".picked-board",
        { class: { thrown: isFoul } },
        rows.map((cards, row) => this.drawRow(cards, row, row === filling && !isFoul, tap)),
      ),
      drawPack(rows.flat(), boards.flat(2), means, tap),
      h(
        ".buttons",
        {},
        h("button.button.board-foul", foul, word("foul")),
        finish || mainButton(word("write-down"), () => write(board), confirm),
      ),
    ];
  }

  /**
   * By seat. A card that has been written down on a board leaves any draft that had it.
   * @private
   * @param {Entering} entering
   * @returns {Rows[]}
   */
  boards(entering) {
    const { store, figures } = entering;
    const written = store.sheet.columns.map((_, seat) => rowsOf(figures.boards?.[seat] ?? null));
    const used = new Set(written.flat(2));
    return written.map((rows, seat) => {
      if (rows) return rows;
      const draft = this.drafts.get(draftKey(entering, seat)) ?? [[], [], []];
      return draft.map((row) => row.filter((card) => !used.has(card) && used.add(card)));
    });
  }

  /**
   * @private
   * @param {Entering} entering
   * @param {number} seat
   * @param {Rows} board
   * @param {boolean} isShown
   */
  drawPlayer({ store, deal, figures }, seat, board, isShown) {
    const player = store.sheet.columns[seat];
    const written = figures.boards?.[seat];
    const onclick = () => {
      Object.assign(this, { picked: player.column, row: 0 });
      page.draw();
    };
    const state = written === FOUL ? "✕" : written ? "✓" : `${board.flat().length}/13`;
    return h(
      "button.board-player",
      { key: player.column, "aria-pressed": String(isShown), onclick },
      drawName(player),
      h("span.board-score", {}, h("small", {}, player.place), h("b", {}, number(player.total))),
      h(
        "span.board-state",
        {},
        h("small", {}, player.behind > 0 && [icon("low"), player.behind]),
        seat === deal.dealer && dealerMark(),
        h(
          "small",
          { class: { done: Boolean(written), unsent: store.isUnsent(deal.line, "boards", seat) } },
          state,
        ),
      ),
    );
  }

  /**
   * @private
   * @param {string[]} cards
   * @param {number} row
   * @param {boolean} isFilling
   * @param {(card: string) => void} tap
   */
  drawRow(cards, row, isFilling, tap) {
    const onclick = () => {
      this.row = row;
      page.draw();
    };
    const placed = cards.map((card) =>
      h(
        "button",
        { key: card, "aria-label": `${cardName(card)}: ${word("take-back")}`, onclick: () => tap(card) },
        cardFace(card, { class: { small: true } }),
      ),
    );
    const slots = Array.from({ length: ROW_SIZES[row] - cards.length }, () => h("span.slot"));
    return h(
      ".picked-row",
      { class: { filling: isFilling } },
      h("button.picked-label", { "aria-pressed": String(isFilling), onclick }, word(`row-${row}`)),
      h(".picked-cards", {}, placed, slots),
    );
  }
}

/**
 * @param {Entering} entering
 * @param {number} seat
 */
const draftKey = ({ store: { sheet }, deal }, seat) =>
  `${sheet.id} ${deal.line} ${sheet.columns[seat].column}`;

/**
 * @param {string | number | null} board
 * @returns {Rows | null}
 */
function rowsOf(board) {
  if (board === null) return null;
  return board === FOUL ? [[], [], []] : `${board}`.split("/").map((row) => row.trim().split(" "));
}

/**
 * @param {string[]} own The cards of the board on show.
 * @param {string[]} used Those of all the boards.
 * @param {string} means
 * @param {(card: string) => void} tap
 */
function drawPack(own, used, means, tap) {
  /** @type {(rank: string, suit: string) => Child} */
  function drawKey(rank, suit) {
    const card = rank + suit;
    const props = {
      "data-pick": card,
      "aria-label": cardName(card),
      "aria-pressed": String(used.includes(card)),
      class: { [suit]: true, picked: own.includes(card) },
      means,
      onclick: () => tap(card),
    };
    return h("button", props, h("b", {}, rankIndex(rank)), icon(suit));
  }
  return h(
    ".pack",
    {},
    SUITS.map((suit) => RANKS.map((rank) => drawKey(rank, suit))),
  );
}
