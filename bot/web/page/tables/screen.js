// The live table: views come in from the socket, and the screen is drawn from the latest.

import { closeDialog, dialogTitle } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { page, toast, word } from "../shell/page.js";
import { HURRY_SECONDS, secondsLeft } from "./seats.js";
import { followSheet } from "./sheet.js";
import { layout, openTurn, state } from "./state.js";
import { drawTable } from "./table.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {SeatReacted, TableOpened, TableView} from "./frames.js" */

const REACTION_MS = 2600;

let hasView = false;

/**
 * @param {Subscription} subscription
 * @returns {Screen}
 */
export function open(subscription) {
  state.subscription = subscription;
  hasView = false;
  subscription.listen({ onView, onNews, onEnd });
  const ticking = setInterval(tick, 1000);
  return {
    // A result stays on show after its table has gone from the server.
    draw: () => (hasView && (subscription.endedWith === null || state.table.result) ? drawTable() : null),
    badge: () => openTurn() !== null && h("span.your-turn", {}, word("your-turn")),
    close: () => clearInterval(ticking),
  };
}

/**
 * @param {TableView} view
 * @param {number} now
 */
function onView({ table, own }, now) {
  const before = state.own;
  const isFirst = !hasView || state.table.id !== table.id || before?.seat !== own?.seat;
  hasView = true;
  Object.assign(state, { table, own, clockOffset: now - performance.now() / 1000 });
  if (isFirst) {
    Object.assign(state, { sent: null, hint: null });
    closeDialog();
  }
  // This starts the turn's clock. Without it, the server gives the turn to the chat.
  if (own?.turn) state.subscription.tell({ type: "shown", turn: own.turn });
  if (own?.turn && own.turn !== before?.turn && !isFirst) feel("turn");
  layout().follow(isFirst);
  if (own?.has_missed && !before?.has_missed && !own.away) toast(word("missed-turn"));
  page.draw(isFirst);
  followSheet();
}

/** @param {TableOpened | SeatReacted} news */
function onNews(news) {
  if (news.type === "reaction") return showReaction(news);
  state.offeredReactions = news.reactions;
  state.hasAutoPlay = news.auto_play;
}

/** The table's own dialogs have nothing more to offer. A review has a subscription of its own. */
function onEnd() {
  if (dialogTitle() !== word("review")) closeDialog();
}

/** @param {SeatReacted} news */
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
  if (!hasView || !Object.keys(state.table.clocks).length) return;
  if (state.own && openTurn() !== null && secondsLeft(state.own.seat) === HURRY_SECONDS) feel("hurry");
  page.draw();
}
