// Where a finished game was lost: the costliest decisions, a tab each, over the player's figures.

import { closeDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { page, request, word } from "../shell/page.js";
import { openLink } from "../shell/telegram.js";
import { state } from "../tables/state.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {FromPage, MistakeView, PictureView, ReviewView} from "./frames.js" */

const ASK_AGAIN_MS = 600;

/** @type {Subscription} */
let subscription;
/**
 * The last one loaded, which opens again with no socket.
 * @type {{game: string, view: ReviewView, pictures: (PictureView | null)[], chosen: number} | null}
 */
let review = null;
let progress = 0;
/** @type {Set<MistakeView>} On their way to the group. */
const sharing = new Set();

const loaded = () => (review?.game === subscription.key ? review : null);

/** Once the table has gone from the server, the review is to be had in the chat. */
const chatLink = () => state.subscription?.endedWith && state.own?.review_link;

/**
 * @param {Subscription} opened
 * @returns {Screen | null}
 */
export function open(opened) {
  subscription = opened;
  const link = chatLink();
  if (link && !loaded()) {
    openLink(link);
    return null;
  }
  if (!loaded()) load(opened);
  return { dialogTitle: word("review"), draw: drawReview };
}

/** @param {Subscription} opened */
async function load(opened) {
  progress = 0;
  const fetched = await fetchReview((data) => request(opened, data, { waits: true }));
  if (fetched) review = { game: opened.key, ...fetched, chosen: 0 };
  else if (opened.endedWith !== "") closeDialog(); // unless the viewer has closed it already
  page.draw();
}

/**
 * Asking again, rather than being told, carries on across a lost socket or a restart.
 * @param {(data: FromPage) => Promise<any>} ask
 */
async function fetchReview(ask) {
  let view = await ask({ type: "review" });
  while (view && "progress" in view) {
    progress = view.progress;
    page.draw();
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    view = await ask({ type: "review" });
  }
  if (!view) return null;
  const pictures = [];
  for (const number of view.mistakes.keys()) {
    const picture = await ask({ type: "review_picture", number });
    if (picture === undefined) return null;
    pictures.push(picture);
  }
  return { view, pictures };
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
    page.draw();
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
 * @param {MistakeView} mistake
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
 * @param {MistakeView} mistake
 * @param {number} number
 */
function shareButton(mistake, number) {
  async function share() {
    if (mistake.is_shared || sharing.has(mistake)) return;
    const [link, opened] = [chatLink(), subscription];
    if (link) return openLink(link);
    sharing.add(mistake);
    page.draw();
    mistake.is_shared = (await request(opened, { type: "share", number })) !== undefined;
    sharing.delete(mistake);
    if (mistake.is_shared) return page.draw();
    // It may have been shared from the chat meanwhile, or a restart may have lost the review.
    review = null;
    load(opened);
  }
  return h(
    "button.button.share",
    {
      disabled: mistake.is_shared,
      means: number,
      "aria-busy": sharing.has(mistake) && "true",
      onclick: share,
    },
    mistake.is_shared ? `✓ ${word("review-shared")}` : word("review-share"),
  );
}
