// The placement being made. Taps change it at once; the server keeps a copy, and says what the rows come to.

import { feel } from "../../shell/feedback.js";
import { page, refuse, word } from "../../shell/page.js";
import { ask, makeMove, openTurn, state } from "../../tables/state.js";

/** @import {PlacingView} from "./frames.js" */

const BOTTOM = 2;

export const draft = {
  /** @type {number | null} */
  turn: null,
  /** @type {string[][] | null} By row, while it is ahead of the server's. */
  rows: null,
  /** @type {string | null} */
  picked: null,
  chosenRow: BOTTOM,
  isBySuit: false,
  isSending: false,
  isArranging: false,
};

export const placing = () => /** @type {PlacingView} */ (state.own?.play);

export const placed = () => draft.rows ?? placing().draft;

/** @param {string[][]} rows */
const written = (rows) => rows.map((row) => row.join(" ")).join(" / ");

/** Whether the view's names and warning are those of the cards as they lie. */
export const isJudged = () => written(placed()) === written(placing().draft);

export const isComplete = () => placed().flat().length === placing().to_place;

export const heldCards = () =>
  draft.isBySuit && placing().by_suit.length ? placing().by_suit : placing().cards;

/** @param {number} row */
export const roomIn = (row) => placing().rows[row].room + placing().draft[row].length - placed()[row].length;

export const openRows = () => (isComplete() ? [] : [0, 1, 2].filter(roomIn));

/** Where a tapped card goes without more ado: the row being filled, or the only one left. */
export function fillingRow() {
  const open = openRows();
  if (!placing().sets_whole_board) return open.length === 1 ? open[0] : undefined;
  return open.includes(draft.chosenRow) ? draft.chosenRow : open.pop();
}

/** The card that a tap on a row puts there. */
export function nextCard() {
  if (isComplete() || fillingRow() !== undefined) return undefined;
  return draft.picked ?? heldCards().find((card) => !placed().flat().includes(card));
}

export function followDraft() {
  const turn = state.own?.turn ?? null;
  if (turn !== draft.turn) Object.assign(draft, { turn, rows: null, picked: null, chosenRow: BOTTOM });
  if (!draft.isSending) draft.rows = null;
  if (state.own && draft.picked && placed().flat().includes(draft.picked)) draft.picked = null;
}

/** @param {string[][]} rows */
async function change(rows) {
  Object.assign(draft, { rows, picked: null });
  feel("picked");
  page.draw();
  if (draft.isSending) return;
  // One request at a time, with the latest rows, however quick the taps.
  draft.isSending = true;
  for (let sent = null; draft.rows && draft.rows !== sent; ) {
    const turn = openTurn();
    if (turn === null) break;
    sent = draft.rows;
    const answer = await ask({ type: "draft", turn, placement: written(sent) }, { waits: true });
    if (answer === undefined) draft.rows = null;
  }
  draft.isSending = false;
  page.draw();
}

/** @param {string} card */
const without = (card) => placed().map((row) => row.filter((each) => each !== card));

/**
 * @param {string} card
 * @param {number} row
 */
export function put(card, row) {
  if (placed()[row].includes(card)) return;
  if (!roomIn(row)) return refuse(word("row-full"));
  if (isComplete() && !placed().flat().includes(card)) return refuse(word("all-placed"));
  change(without(card).map((cards, index) => (index === row ? [...cards, card] : cards)));
}

/** @param {string} card */
export const takeBack = (card) => change(without(card));

export const clear = () => change([[], [], []]);

export const confirm = () => makeMove(written(placed()));

/** @param {string} card */
export function tapCard(card) {
  const row = fillingRow();
  if (isComplete()) return refuse(word("all-placed"));
  if (row !== undefined) return put(card, row);
  draft.picked = draft.picked === card ? null : card;
  feel("picked");
  page.draw();
}

/** @param {number} row */
export function tapRow(row) {
  const card = nextCard();
  if (card) return put(card, row);
  draft.chosenRow = row;
  page.draw();
}

export async function arrange() {
  const { turn, isArranging } = draft;
  if (isArranging || turn === null) return;
  draft.isArranging = true;
  page.draw();
  await ask({ type: "arrange", turn }, { waits: true });
  draft.isArranging = false;
  page.draw();
}
