// What the page knows, and the requests that it makes.

import { feel } from "./feedback.js";

/** @import {OwnView, SharedView} from "./views.js" */

const TOAST_MS = 2600;
const TOAST_MS_A_LETTER = 35;

export const state = {
  /** @type {Record<string, string>} */
  words: {},
  /** @type {string[]} */
  offeredReactions: [],
  hasAutoPlay: true,
  isOffline: false,
  /** @type {string | null} Why the socket is closed for good. */
  closedWith: null,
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
  /** @type {{text: string, at: number} | null} */
  toast: null,
};

/** main.js fills these in. */
export const page = {
  /** @type {(isOpening?: boolean) => void} */
  draw: () => {},
  /** @type {(request: any) => Promise<any>} */
  ask: async () => {},
};

/** @param {string} key */
export const word = (key) => state.words[key] ?? "";

/** @param {number} points */
export const number = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : number(points));

/** The seat at the foot of the table. A watcher stands behind the first. */
export const nearSeat = () => state.own?.seat ?? 0;

/** The move that is on its way, until a view shows what came of it. */
export const sentMove = () => (state.sent && state.sent.turn === state.own?.turn ? state.sent.move : null);

/** The turn that is there to be played. */
export const openTurn = () => (sentMove() === null ? (state.own?.turn ?? null) : null);

export const hintedMove = () => (state.hint?.turn === openTurn() ? state.hint.move : null);

/** @param {string} text */
export function toast(text) {
  const shown = { text, at: performance.now() };
  state.toast = shown;
  page.draw();
  setTimeout(
    () => {
      if (state.toast === shown) state.toast = null;
      page.draw();
    },
    TOAST_MS + TOAST_MS_A_LETTER * text.length,
  );
}

/** @param {string} why */
export function refuse(why) {
  feel("refused");
  toast(why);
}

/**
 * The answer's data or, once a refusal has been shown, undefined.
 * @param {Record<string, unknown>} request
 */
export async function ask(request) {
  try {
    return (await page.ask(request)) ?? null;
  } catch (refusal) {
    refuse(/** @type {Error} */ (refusal).message);
    return undefined;
  }
}

/**
 * Show a move at once, and take it back if it is refused.
 * @param {string} move
 */
export async function makeMove(move) {
  const turn = openTurn();
  if (turn === null) return;
  const sent = { turn, move };
  state.sent = sent;
  state.toast = null;
  feel("moved");
  page.draw();
  if ((await ask({ type: "move", turn, move })) === undefined && state.sent === sent) {
    state.sent = null;
    page.draw();
  }
}
