// What the page knows of the open table, and the requests that it makes.

import { feel } from "../shell/feedback.js";
import { dropToast, page, request } from "../shell/page.js";

/** @import {Delivery, Subscription} from "../shell/connection.js" */
/** @import {Child} from "../shell/dom.js" */
/** @import {FromPage, OwnView, SharedView} from "./frames.js" */

/**
 * What a game's folder offers the table.
 * @typedef {object} Layout
 * @property {(isFirst: boolean) => void} follow Called once for each view, before it is drawn.
 * @property {() => Child} draw
 * @property {() => string} subtitle
 * @property {() => boolean} isBusy Whether it is still showing how the deal ended.
 * @property {string} lookBackTitle The key of a word.
 * @property {() => void} lookBack
 */

/** @type {Record<string, Layout>} Each game's folder adds its own, under the name that its views give. */
export const layouts = {};

export const state = {
  /** Set as the screen opens. */
  subscription: /** @type {Subscription} */ (/** @type {unknown} */ (null)),
  /** @type {string[]} */
  offeredReactions: [],
  hasAutoPlay: true,
  reportLink: "",
  /** Nothing is drawn before the first view has come. */
  table: /** @type {SharedView} */ (/** @type {unknown} */ (null)),
  /** @type {OwnView | null} */
  own: null,
  /** The server's uptime, less this page's own, in seconds. */
  clockOffset: 0,
  /** @type {{turn: number, move: string} | null} A move that is shown already, and not yet answered. */
  sent: null,
  /** @type {{turn: number, move: string} | null} */
  hint: null,
  /** @type {Map<number, {reaction: string, at: number}>} By seat. */
  reactions: new Map(),
};

export const layout = () => layouts[state.table.play.layout];

/** A puzzle borrows the layouts, with nobody to react to and no help from the computer. */
export const isAtTable = () => state.subscription.topic === "table";

/** The seat at the foot of the table. A watcher stands behind the first. */
export const nearSeat = () => state.own?.seat ?? 0;

/** The move that is on its way, until a view shows what came of it. */
export const sentMove = () => (state.sent && state.sent.turn === state.own?.turn ? state.sent.move : null);

/** The turn that is there to be played. */
export const openTurn = () => (sentMove() === null ? (state.own?.turn ?? null) : null);

export const hintedMove = () => (state.hint?.turn === openTurn() ? state.hint.move : null);

/**
 * The answer's data or, once a refusal has been shown, undefined.
 * @param {FromPage} data
 * @param {Delivery} [delivery]
 */
export const ask = (data, delivery) => request(state.subscription, data, delivery);

/**
 * Show a move at once, and take it back if it is refused.
 * @param {string} move
 */
export async function makeMove(move) {
  const turn = openTurn();
  if (turn === null) return;
  const sent = { turn, move };
  state.sent = sent;
  dropToast();
  feel("moved");
  page.draw();
  const answer = await ask({ type: "move", turn, move }, { waits: true, staleMeansDone: true });
  if (answer === undefined && state.sent === sent) {
    state.sent = null;
    page.draw();
  }
}
