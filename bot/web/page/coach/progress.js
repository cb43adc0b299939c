// One's puzzles, and what one has lost a decision game by game, among the computer levels.

import { lineChart } from "../shell/chart.js";
import { h } from "../shell/dom.js";
import { hint, mainButton, tabs } from "../shell/forms.js";
import { listScreen, nothingYet, paddedPanel, panel, row, section } from "../shell/lists.js";
import { page, word } from "../shell/page.js";
import { openScreen } from "../shell/router.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {Curve, ProgressView} from "./frames.js" */

let chosenGame = "";

/**
 * @param {Subscription} subscription
 * @returns {Screen}
 */
export function openProgress(subscription) {
  /** @type {ProgressView | null} */
  let view = null;
  subscription.listen({
    onView(/** @type {ProgressView} */ latest) {
      view = latest;
      page.draw();
    },
  });
  return { draw: () => view && drawProgress(view) };
}

/** @param {ProgressView} view */
function drawProgress({ tally, next, curves }) {
  const curve = curves.find(({ game }) => game === chosenGame) ?? curves[0];
  /** @param {"due" | "waiting" | "learnt"} name */
  const count = (name) => h("div", {}, h("dt", {}, word(`puzzles-${name}`)), h("dd", {}, tally[name]));
  return listScreen(
    {
      title: word("puzzles"),
      about: word("puzzles-about"),
      band: h("dl.review-figures.coach-tally", {}, count("due"), count("waiting"), count("learnt")),
      foot: next !== null && mainButton(word("puzzles-solve"), () => openScreen("puzzle", String(next))),
    },
    tally.remark && (curve ? paddedPanel(tally.remark) : nothingYet("hint", tally.remark)),
    curves.length > 1 &&
      tabs(
        curves.map(({ game, title }) => [game, title]),
        curve.game,
        (game) => (chosenGame = game),
      ),
    curve && drawCurve(curve),
  );
}

/** @param {Curve} curve */
const drawCurve = ({ title, games, levels }) => [
  section(
    word("puzzles-chart"),
    paddedPanel(
      lineChart({
        label: word("puzzles-chart"),
        series: [{ values: games.map(({ loss }) => loss) }],
        stepName: word("puzzles-game"),
        marks: levels.map(({ name, loss }) => ({ value: loss, label: name })),
        format: (loss) => String(Number(loss.toFixed(2))).replace(".", word("decimal-mark")),
      }),
      levels.length > 0 && hint(word("puzzles-levels")),
    ),
  ),
  section(
    word("puzzles-reviews"),
    panel(
      games
        .map(({ game_id, day, loss_words }, index) =>
          row({
            key: game_id,
            title: `${word("puzzles-game")} ${index + 1}`,
            about: `${title} · ${day}`,
            value: loss_words,
            onclick: () => openScreen("review", String(game_id)),
          }),
        )
        .reverse(),
    ),
  ),
];
