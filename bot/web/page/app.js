// The live table: views come in from the socket, and the page is drawn from the latest.

import { chinese } from "./chinese/layout.js";
import { closeDialog, dialogTitle, drawDialog, drawMessages } from "./dialog.js";
import { h, patch } from "./dom.js";
import { feel, wakeSound } from "./feedback.js";
import { keepFocus, listenToKeys } from "./gestures.js";
import { notePlaces } from "./motion.js";
import { isShowingReview } from "./review.js";
import { HURRY_SECONDS, secondsLeft } from "./seats.js";
import { followSheet } from "./sheet.js";
import { openTurn, page, state, toast, word } from "./state.js";
import { drawTable } from "./table.js";
import { tricks } from "./tricks/layout.js";

/** @import {Layout, OwnView, SharedView} from "./views.js" */

/** @type {Record<string, Layout>} */
const LAYOUTS = { tricks, chinese };
const REACTION_MS = 2600;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

page.draw = (isOpening = false) => {
  notePlaces(isOpening);
  if (state.closedWith !== null && !state.table?.result) {
    return patch(
      app,
      h("main.felt.door", {}, h("h1", {}, document.title), h("p", { role: "alert" }, state.closedWith)),
    );
  }
  if (!state.table) return;
  patch(app, [drawTable(LAYOUTS[state.table.play.layout]), !dialogTitle() && drawMessages()]);
  drawDialog();
  keepFocus();
};

/** @param {{now: number, table: SharedView, own: OwnView | null}} view */
function showView({ now, table, own }) {
  const before = state.own;
  const isFirst = state.table?.id !== table.id || before?.seat !== own?.seat;
  Object.assign(state, { table, own, clockOffset: now - performance.now() / 1000 });
  if (isFirst) {
    Object.assign(state, { sent: null, hint: null });
    closeDialog();
  }
  if (own?.turn && own.turn !== before?.turn && !isFirst) feel("turn");
  LAYOUTS[table.play.layout].follow(isFirst);
  if (own?.has_missed && !before?.has_missed && !own.away) toast(word("missed-turn"));
  page.draw(isFirst);
  followSheet();
}

/** @param {{seat: number, reaction: string}} frame */
function showReaction({ seat, reaction }) {
  const shown = { reaction, at: performance.now() };
  state.reactions.set(seat, shown);
  page.draw();
  setTimeout(() => {
    if (state.reactions.get(seat) === shown) state.reactions.delete(seat);
    page.draw();
  }, REACTION_MS);
}

function tick() {
  if (!state.table || !Object.keys(state.table.clocks).length) return;
  if (state.own && openTurn() !== null && secondsLeft(state.own.seat) === HURRY_SECONDS) feel("hurry");
  page.draw();
}

/**
 * @param {(request: any) => Promise<any>} ask
 * @returns {import("./connection.js").Listeners}
 */
export function start(ask) {
  page.ask = ask;
  listenToKeys();
  addEventListener("click", wakeSound, true);
  setInterval(tick, 1000);
  return {
    onWelcome({ words, language, four_colour, auto_play, reactions }) {
      Object.assign(state, { words, offeredReactions: reactions, hasAutoPlay: auto_play });
      document.documentElement.lang = language;
      document.documentElement.classList.toggle("four-colour", four_colour);
    },
    onView: showView,
    onReaction: showReaction,
    onStatus(status, text = "") {
      state.isOffline = status === "reconnecting";
      state.closedWith = status === "closed" ? text : null;
      if (status === "closed" && !isShowingReview()) closeDialog();
      page.draw();
    },
  };
}
