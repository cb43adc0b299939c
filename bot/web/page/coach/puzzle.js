// One puzzle: the table as its player saw it, in the game's own layout, until they have answered.

import { iconButton } from "../shell/cards.js";
import { closeDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { page, request, word } from "../shell/page.js";
import { back, canGoBack } from "../shell/router.js";
import { layout, openTurn, state } from "../tables/state.js";
import { Answer } from "./answer.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {PuzzleView} from "./frames.js" */

/**
 * @param {Subscription} subscription
 * @returns {Screen}
 */
export function openPuzzle(subscription) {
  /** @type {PuzzleView | null} */
  let view = null;
  /** @type {Answer | null} */
  let answer = null;

  /** @param {PuzzleView} latest */
  function onView(latest) {
    const [{ question }, wasAsked] = [latest, Boolean(view?.question)];
    view = latest;
    if (question) {
      answer = null;
      Object.assign(state, question, !wasAsked && { subscription, sent: null, hint: null });
      layout().follow(!wasAsked);
    } else if (!answer) {
      answer = new Answer(subscription);
      closeDialog();
      if (wasAsked) feel(latest.answer?.words.outcome === "right" ? "over" : "refused");
    }
    page.draw(!wasAsked);
  }

  subscription.listen({ onView });
  return {
    draw() {
      if (!view || subscription.endedWith) return null;
      return view.answer && answer ? answer.draw(view, view.answer) : drawQuestion(view, subscription);
    },
  };
}

/**
 * @param {PuzzleView} view
 * @param {Subscription} subscription
 */
function drawQuestion({ game, deal }, subscription) {
  const turn = openTurn();
  const giveUp = () =>
    request(subscription, { type: "move", turn, move: null }, { waits: true, staleMeansDone: true });
  return [
    h(
      "header",
      {},
      canGoBack() && iconButton("back", word("go-back"), back),
      h(
        ".heading",
        {},
        h("h1", {}, h("span.unseen", {}, `${game}, ${word("deal")} ${deal}. `), word("puzzle-find")),
        h("p", {}, layout().subtitle()),
      ),
      iconButton("hint", word("puzzle-give-up"), giveUp, { disabled: turn === null }),
    ),
    h(
      "main.felt",
      { key: subscription.key },
      h(".play", { class: { [state.table.play.layout]: true } }, layout().draw()),
    ),
  ];
}
