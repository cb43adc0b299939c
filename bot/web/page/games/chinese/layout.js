// Chinese poker: the others' boards above one's own, and the showdown in their place.

import { cardBack, cardFace } from "../../shell/cards.js";
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { feel } from "../../shell/feedback.js";
import { flyIn } from "../../shell/motion.js";
import { page, word } from "../../shell/page.js";
import { promptBar, seatPlate } from "../../tables/seats.js";
import { ask, layouts, nearSeat, state } from "../../tables/state.js";
import { followDraft } from "./draft.js";
import { drawHand, drawOwnBoard, drawTools } from "./own_board.js";
import { drawShowdown, LAST_STEP, rowName } from "./showdown.js";

/** @import {BoardsView, ShowdownView} from "./frames.js" */

const STEP_MS = 850;
const LINGER_STEPS = 2; // before the result of the game covers its last showdown

const boards = () => /** @type {BoardsView} */ (state.table.play);

/** @type {{deal: number, step: number} | null} */
let count = null;

layouts.chinese = {
  follow(isFirst) {
    const { showdown, number } = boards();
    followDraft();
    if (!showdown) count = null;
    else if (isFirst) count = { deal: number, step: LAST_STEP + LINGER_STEPS };
    else if (count?.deal !== number) startCounting(number);
  },
  draw() {
    const { showdown, boards: all } = boards();
    if (showdown) return [drawShowdown(showdown, count?.step ?? LAST_STEP, false), promptBar(null)];
    const seats = all.map((_, index) => (nearSeat() + 1 + index) % all.length);
    if (!state.own)
      return [
        h(".boards.watched", { class: { duel: all.length === 2 } }, seats.map(drawBoard)),
        promptBar(null),
        h("p.watching", {}, word("watching")),
      ];
    return [
      h(
        ".boards",
        { key: boards().number, vars: { count: all.length - 1 }, class: { duel: all.length === 2 } },
        seats.slice(0, -1).map(drawBoard),
      ),
      drawOwnBoard(),
      promptBar(plate(nearSeat())),
      drawHand(),
      drawTools(),
    ];
  },
  subtitle: () => (boards().showdown ? word("showdown") : boards().variant),
  isBusy: () => count !== null && count.step < LAST_STEP + LINGER_STEPS,
  lookBackTitle: "last-showdown",
  async lookBack() {
    /** @type {ShowdownView | undefined} */
    const showdown = await ask({ type: "look_back" });
    if (showdown)
      openDialog(`${word("deal")} ${showdown.number}`, () =>
        h(".felt.inset", {}, drawShowdown(showdown, LAST_STEP, true)),
      );
  },
};

/** @param {number} deal */
function startCounting(deal) {
  const own = { deal, step: 0 };
  count = own;
  const timer = setInterval(() => {
    if (count !== own || ++own.step >= LAST_STEP + LINGER_STEPS) clearInterval(timer);
    if (count === own && own.step <= LAST_STEP) feel("counted");
    page.draw();
  }, STEP_MS);
}

/** @param {number} seat */
function plate(seat) {
  const { fantasy, stack } = boards().boards[seat];
  const score = stack !== null && h("span.stack", {}, `${word("stack")} ${stack}`);
  return seatPlate(seat, { score, props: { class: { fantasy: fantasy > 0 } } });
}

/** @param {number} seat */
function drawBoard(seat) {
  const { rows, is_face_down, fantasy } = boards().boards[seat];
  const isSet = is_face_down && !boards().to_act.includes(seat);
  /** @param {string} card */
  const lying = (card) =>
    cardFace(card, { class: { small: true }, enter: (element) => flyIn(element, card, seat) });
  return h(
    ".board",
    { key: seat },
    plate(seat),
    h(
      ".rows",
      { role: "group", "aria-label": is_face_down ? word("face-down") : state.table.seats[seat].name },
      rows.map((row, index) =>
        h(
          ".row",
          { role: "group", "aria-label": word(`row-${index}`) },
          h(
            ".cards",
            {},
            row.cards.map(lying),
            Array.from({ length: row.room }, () => (isSet ? cardBack() : h("span.slot"))),
          ),
          row.name && rowName(row),
        ),
      ),
      fantasy > 0 && h("p.in-fantasy", {}, `${word("fantasy")} · ${fantasy}`),
    ),
  );
}
