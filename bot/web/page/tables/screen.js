// The table round any game, drawn from the latest view: the title bar, the notices and the result.

import { icon, iconButton } from "../shell/cards.js";
import { closeDialog, dialogTitle } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { page, toast, word } from "../shell/page.js";
import { drawConfetti, drawPlaces } from "../shell/result.js";
import { openScreen, replaceScreen } from "../shell/router.js";
import { openMenu } from "./menu.js";
import { HURRY_SECONDS, nameOf, secondsLeft } from "./seats.js";
import { followSheet, openSheet } from "./sheet.js";
import { ask, layout, openTurn, state } from "./state.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Child} from "../shell/dom.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {FromPage, OtherTable, ResultFrame, SeatReacted, TableOpened, TableView} from "./frames.js" */

const REACTION_MS = 2600;

/** @type {number | null} The table whose result was put aside, to look at the last deal. */
let resultHiddenAt = null;
let hasView = false;
/** @type {number | null} */
let unreportedTurn = null;
/** @type {OtherTable | null} Where else the viewer is playing. */
let otherTable = null;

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
    onDrawn: reportTurn,
    isOver: () => hasView && state.table.result !== null,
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
  if (own?.turn) unreportedTurn = own.turn;
  if (own?.turn && own.turn !== before?.turn && !isFirst) feel("turn");
  layout().follow(isFirst);
  if (own?.has_missed && !before?.has_missed && !own.away) toast(word("missed-turn"));
  page.draw(isFirst);
  followSheet();
}

/** This starts the turn's clock. Without it, the server gives the turn to the chat. */
function reportTurn() {
  if (unreportedTurn !== null) state.subscription.tell({ type: "shown", turn: unreportedTurn });
  unreportedTurn = null;
}

/** @param {TableOpened | OtherTable | SeatReacted} news */
function onNews(news) {
  if (news.type === "reaction") return showReaction(news);
  otherTable = news.type === "other_table" && news.table !== null ? news : null;
  if (news.type === "other_table") return page.draw();
  state.offeredReactions = news.reactions;
  state.hasAutoPlay = news.auto_play;
  state.reportLink = news.report_link;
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

function drawTable() {
  const { id, title, play, result } = state.table;
  const showsResult = result && !layout().isBusy() && resultHiddenAt !== id;
  return [
    h(
      "header",
      {},
      iconButton("menu", word("menu"), openMenu),
      h(
        ".heading",
        {},
        h(
          "h1",
          {},
          h("span.unseen", {}, `${title}. `),
          `${word("deal")} ${play.number}`,
          h("span.of", {}, ` / ${play.deals}`),
        ),
        h("p", {}, layout().subtitle()),
      ),
      result && resultHiddenAt === id && iconButton("cup", word("result"), () => hideResult(null)),
      iconButton("sheet", word("sheet"), openSheet),
    ),
    otherTable && drawOtherTable(otherTable),
    h(
      "main.felt",
      { key: id },
      h(".play", { inert: Boolean(showsResult), class: { [play.layout]: true } }, layout().draw()),
      showsResult ? drawResult(result) : !result && notice(),
    ),
  ];
}

/** @param {OtherTable} other */
const drawOtherTable = ({ table, is_waiting }) =>
  h(
    "nav.other-table",
    { class: { awaited: is_waiting } },
    h(
      "button",
      { means: String(table), onclick: () => replaceScreen("table", String(table)) },
      word(is_waiting ? "next-game" : "other-table"),
    ),
  );

function notice() {
  const { table, own } = state;
  const overdue = table.seats.findIndex((_, seat) => seat in table.overdue_turns && seat !== own?.seat);
  /**
   * @param {Child} text
   * @param {string} label
   * @param {FromPage} request
   */
  const box = (text, label, request) =>
    h(
      ".notice",
      { role: "alert" },
      h("p", {}, text),
      own &&
        h("button.button.primary", { means: JSON.stringify(request), onclick: () => ask(request) }, label),
    );
  if (own?.away) return box(own.away, word("back"), { type: "back" });
  if (table.status === "paused")
    return box([icon("pause"), word("paused")], word("resume"), { type: "resume" });
  if (overdue < 0 || !own || own.turn !== null) return null;
  const turn = /** @type {number} */ (table.overdue_turns[overdue]);
  return box([`${word("overdue")}: `, nameOf(overdue)], word("hand-over"), { type: "hand_over", turn });
}

/** @param {number | null} table */
function hideResult(table) {
  resultHiddenAt = table;
  page.draw();
}

/** @param {ResultFrame} result */
function drawResult({ title, places, debts, story, reasons, can_play_on }) {
  const { id, status, seats, play, is_in_tournament, is_daily } = state.table;
  return h(
    "section.result",
    { "data-over": true, "aria-labelledby": "result-title", enter: () => feel("over") },
    status === "finished" && !is_daily && drawConfetti(),
    iconButton("close", word("close"), () => hideResult(id)),
    h("h2", { id: "result-title" }, title),
    drawPlaces(seats, places, [...reasons, ...play.news], debts, story),
    is_in_tournament && state.own && h("p", { role: "status" }, word("tournament-goes-on")),
    state.own?.review_link &&
      h(
        ".buttons",
        {},
        h("button.button", { onclick: () => openScreen("review", String(id)) }, word("review")),
        h("button.button", { onclick: () => openScreen("replay", String(id)) }, word("replay")),
      ),
    h(
      ".buttons",
      {},
      h("button.button", { onclick: openSheet }, word("sheet")),
      is_daily &&
        h(
          "button.button.primary",
          { onclick: () => replaceScreen("daily", `table-${id}`) },
          word("daily-result"),
        ),
      state.own &&
        !is_in_tournament &&
        !is_daily &&
        h(
          "button.button",
          { class: { primary: !can_play_on }, onclick: () => playAgain("rematch") },
          word("rematch"),
        ),
    ),
    state.own &&
      can_play_on &&
      h(".buttons", {}, h("button.button.primary", { onclick: () => playAgain("play_on") }, word("play-on"))),
  );
}

/** @param {"rematch" | "play_on"} type */
async function playAgain(type) {
  const answer = await ask({ type });
  if (answer) replaceScreen("lobby", String(answer.lobby));
}
