// Where a finished game was lost: the costliest decisions, a tab each, over the player's figures.

import { closeDialog, dialogTitle, drawDialog, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { ask, state, word } from "./state.js";
import { openLink } from "./telegram.js";

/** @import {Mistake, PictureView, ReviewView} from "./views.js" */

const ASK_AGAIN_MS = 600;

/** @type {{table: number, view: ReviewView, pictures: (PictureView | null)[], chosen: number} | null} */
let review = null;
let progress = 0;
let isLoading = false;

const loaded = () => (review?.table === state.table.id ? review : null);
const isOpen = () => dialogTitle() === word("review");

/** One that has been loaded needs no socket. */
export const isShowingReview = () => isOpen() && loaded() !== null;

export async function openReview() {
  if (!loaded() && state.closedWith !== null) return openLink(state.own?.review_link ?? "");
  openDialog(word("review"), drawReview);
  if (loaded() || isLoading) return;
  isLoading = true;
  await load(state.table.id);
  isLoading = false;
  if (isOpen() && !loaded()) closeDialog();
  drawDialog();
}

/**
 * Asking again, rather than being told, carries on across a lost socket or a restart.
 * @param {number} table
 */
async function load(table) {
  let view = await ask({ type: "review" });
  while (view && "progress" in view) {
    progress = view.progress;
    drawDialog();
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    view = isOpen() && (await ask({ type: "review" }));
  }
  progress = 0;
  if (!view) return;
  const pictures = [];
  for (const number of view.mistakes.keys()) {
    const picture = await ask({ type: "review_picture", number });
    if (picture === undefined) return;
    pictures.push(picture);
  }
  review = { table, view, pictures, chosen: 0 };
}

function drawReview() {
  const shown = loaded();
  if (!shown) {
    return h(
      "label.review-progress",
      {},
      word("review-working"),
      h("progress", { max: 1, value: progress }),
      h("b", {}, `${Math.floor(progress * 100)}%`),
    );
  }
  const { view, pictures, chosen } = shown;
  /** @param {number} number */
  function choose(number) {
    if (review) review.chosen = number;
    drawDialog();
  }
  return h(
    ".review",
    {},
    view.remark
      ? h("p.remark", {}, view.remark)
      : [
          h(
            ".review-tabs",
            {},
            view.mistakes.map(({ deal, loss }, number) =>
              h(
                "button",
                { "aria-pressed": String(number === chosen), onclick: () => choose(number) },
                `${word("deal")} ${deal}`,
                h("b", {}, `−${loss}`),
              ),
            ),
          ),
          drawMistake(view.mistakes[chosen], pictures[chosen]),
          view.may_share && shareButton(view.mistakes[chosen], chosen),
        ],
    h(
      "dl.review-figures",
      {},
      Object.entries(view.figures).map(([name, figure]) =>
        h("div", {}, h("dt", {}, word(`review-${name}`)), h("dd", {}, figure)),
      ),
    ),
    h("p.about", {}, word("review-about")),
  );
}

/**
 * @param {Mistake} mistake
 * @param {PictureView | null} picture
 */
const drawMistake = ({ played, better, loss }, picture) => [
  picture && h("img", { src: picture.address, alt: picture.description }),
  h(
    "dl.review-moves",
    {},
    h("dt", {}, word("review-played")),
    h("dd", {}, played),
    h("dt", {}, word("review-better")),
    h("dd.better", {}, better),
    h("dt", {}, word("review-stake")),
    h("dd", {}, loss),
  ),
];

/**
 * @param {Mistake} mistake
 * @param {number} number
 */
function shareButton(mistake, number) {
  async function share() {
    if (mistake.is_shared) return;
    if (state.closedWith !== null) return openLink(state.own?.review_link ?? "");
    mistake.is_shared = true;
    drawDialog();
    if ((await ask({ type: "share", number })) !== undefined || !isOpen()) return;
    // It was shared from the chat meanwhile, or a restart has lost it.
    review = null;
    openReview();
  }
  return h(
    "button.button.share",
    { "aria-disabled": mistake.is_shared && "true", onclick: share },
    mistake.is_shared ? `✓ ${word("review-shared")}` : word("review-share"),
  );
}
