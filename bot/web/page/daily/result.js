// One day's result: the percentage, each deal beside what the others did, and the whole field.

import { h } from "../shell/dom.js";
import { hint, mainButton } from "../shell/forms.js";
import { listScreen, paddedPanel, panel, row, section } from "../shell/lists.js";
import { page, signed, word } from "../shell/page.js";
import { openScreen } from "../shell/router.js";
import { openLink } from "../shell/telegram.js";

/** @import {DealFrame, ResultView} from "./frames.js" */

/** The deal that is unfolded, by its replay's key. It stays so while that replay is looked at. */
let unfolded = "";

/** @param {ResultView} view */
export const drawResult = (view) =>
  listScreen(
    {
      title: word("daily-title"),
      about: view.title,
      band: drawScore(view),
      foot: [
        h("button.button", { onclick: () => openScreen("review", String(view.game_id)) }, word("review")),
        mainButton(word("daily-share"), () => openLink(view.share_link)),
      ],
    },
    section(word("daily-deals"), panel(view.deals.flatMap(drawDeal))),
    section(word("daily-levels"), paddedPanel(drawLevels(view))),
    section(word("daily-field"), paddedPanel(drawSpread(view)), hint(view.notes.join(" "))),
    panel(row({ lead: "cup", title: word("daily-month"), onclick: () => openScreen("daily", view.game) })),
  );

/** @param {ResultView} view */
const drawScore = ({ percent, place, streak, deals }) =>
  h(
    ".daily-score",
    {},
    h("p.daily-dial", { vars: { percent } }, h("b", {}, `${percent}%`)),
    h(
      "div",
      {},
      h("p", {}, h("b", {}, place)),
      h("p", {}, streak),
      h(
        ".daily-pips",
        { "aria-hidden": "true" },
        deals.map(({ third }) => h("i", { "data-third": third })),
      ),
    ),
  );

/**
 * @param {DealFrame} deal
 * @param {number} index
 */
function drawDeal(deal, index) {
  const isUnfolded = unfolded === deal.best_line;
  function fold() {
    unfolded = isUnfolded ? "" : deal.best_line;
    page.draw();
  }
  const heading = row({
    key: deal.title,
    lead: h("span.daily-number", { "aria-hidden": "true", "data-third": deal.third }, index + 1),
    title: deal.title,
    about: `${deal.own.how} · ${signed(deal.own.points)}`,
    value: `${deal.own.percent}%`,
    "aria-expanded": String(isUnfolded),
    onclick: fold,
  });
  return isUnfolded ? [heading, drawScores(deal)] : [heading];
}

/** @param {DealFrame} deal */
function drawScores({ scores, best_line, own_line }) {
  const most = Math.max(...scores.map(({ count }) => count));
  return h(
    ".daily-scores",
    { key: best_line },
    h(
      "ul",
      {},
      scores.map(({ points, how, who, count, percent, is_own }) =>
        h(
          "li",
          { class: { own: is_own }, vars: { share: count / most } },
          h("b", {}, signed(points)),
          h("span", {}, how, h("small", {}, who)),
          h("span", {}, `${percent}%`),
        ),
      ),
    ),
    h(
      ".daily-lines",
      {},
      h("button.button", { onclick: () => openScreen("replay", own_line) }, word("daily-own-line")),
      mainButton(word("daily-best-line"), () => openScreen("replay", best_line)),
    ),
  );
}

/** @param {ResultView} view */
function drawLevels({ levels, percent }) {
  const bars = levels.map(([name, value]) => ({ name, value, own: false }));
  bars.push({ name: word("daily-you"), value: percent, own: true });
  return h(
    "ul.daily-levels",
    {},
    bars
      .sort((a, b) => b.value - a.value)
      .map(({ name, value, own }) =>
        h(
          "li",
          { key: name, class: { own } },
          h("span", {}, name),
          h("i", { vars: { percent: value } }),
          h("b", {}, `${value}%`),
        ),
      ),
  );
}

/** @param {ResultView} view */
function drawSpread({ spread, band }) {
  const most = Math.max(...spread);
  const step = 100 / spread.length;
  return [
    h(
      "ol.daily-spread",
      {},
      spread.map((count, index) =>
        h(
          "li",
          { class: { own: index === band } },
          h("span.unseen", {}, `${index * step}–${(index + 1) * step}%: `),
          h("span", { class: { unseen: !count } }, count),
          h("i", { vars: { share: count / most } }),
        ),
      ),
    ),
    h(
      ".daily-scale",
      { "aria-hidden": "true" },
      [0, 50, 100].map((mark) => h("span", {}, `${mark}%`)),
    ),
  ];
}
