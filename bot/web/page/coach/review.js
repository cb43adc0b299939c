// Where a finished game was lost: the player's figures beside the computers', and each mistake as a puzzle.

import { closeDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { panel, row } from "../shell/lists.js";
import { page, request, word } from "../shell/page.js";
import { openScreen } from "../shell/router.js";
import { openLink } from "../shell/telegram.js";
import { state } from "../tables/state.js";
import { bar } from "./bars.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {ListedMistake, ReviewView, Working} from "./frames.js" */

const ASK_AGAIN_MS = 600;
const SIGNS = { due: "?", solved: "✓", missed: "✕" };

/**
 * @param {Subscription} subscription
 * @returns {Screen | null}
 */
export function openReview(subscription) {
  // Once the table has gone from the server, the review is to be had in the chat.
  const link = state.subscription?.endedWith && state.own?.review_link;
  if (link && String(state.table.id) === subscription.key) {
    openLink(link);
    return null;
  }
  /** @type {ReviewView | Working} */
  let view = { progress: 0 };

  /** Asking again, rather than being told, carries on across a lost socket or a restart. */
  async function load() {
    const answer = await request(subscription, { type: "review" }, { waits: true });
    if (answer) view = answer;
    else if (subscription.endedWith !== "") closeDialog(); // unless the viewer has closed it already
    page.draw();
    if (answer && "progress" in answer) setTimeout(load, ASK_AGAIN_MS);
  }

  load();
  return {
    dialogTitle: word("review"),
    draw: () => ("progress" in view ? drawWork(view) : drawReview(view)),
  };
}

/** @param {Working} work */
const drawWork = ({ progress }) =>
  h(
    "label.review-progress",
    {},
    word("review-working"),
    h("progress", { max: 1, value: progress }),
    h("b", {}, `${Math.floor(progress * 100)}%`),
  );

/** @param {ReviewView} view */
function drawReview({ mistakes, remark, figures, ladder, standing }) {
  const most = Math.max(...ladder.map(({ loss }) => loss));
  return h(
    ".review",
    {},
    remark && h("p.remark", {}, remark),
    h(
      "dl.review-figures",
      {},
      Object.entries(figures).map(([name, figure]) =>
        h("div", {}, h("dt", {}, word(`review-${name}`)), h("dd", {}, figure)),
      ),
    ),
    standing && [
      h("p", {}, standing),
      h(
        ".coach-bars",
        {},
        ladder.map(({ name, loss, loss_words, is_player }) =>
          bar(name, most && loss / most, loss_words, is_player ? "own" : "other"),
        ),
      ),
    ],
    mistakes.length > 0 && panel(mistakes.map(drawMistake)),
    h("button.button", { onclick: openProgress }, word("puzzles-progress")),
    h("p.about", {}, word("review-about")),
  );
}

/** It may be the screen under this dialog. */
const openProgress = () => (document.querySelector(".coach-tally") ? closeDialog() : openScreen("puzzles"));

/** @param {ListedMistake} mistake */
const drawMistake = ({ puzzle, deal, loss, status }) =>
  row({
    key: puzzle,
    lead: h("span.coach-sign", { class: { [status]: true }, "aria-hidden": "true" }, SIGNS[status]),
    title: `${word("deal")} ${deal}`,
    about: word(`puzzle-${status}`),
    value: `−${loss}`,
    onclick: () => openScreen("puzzle", String(puzzle)),
  });
