// A player at the table: who they are, their score, their clock and what they feel.

import { iconButton } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { number, page, toast, word } from "../shell/page.js";
import { avatar, drawName } from "../shell/players.js";
import { ask, isAtTable, openTurn, state } from "./state.js";

/** @import {Child, Props} from "../shell/dom.js" */

export const HURRY_SECONDS = 5;

let isChoosingReaction = false;
let isAskingHint = false;

/**
 * Null for a seat whose clock is not on.
 * @param {number} seat
 */
export function secondsLeft(seat) {
  const clock = state.table.clocks[seat];
  if (!clock) return null;
  const running = clock.since === null ? 0 : performance.now() / 1000 + state.clockOffset - clock.since;
  return Math.max(0, Math.ceil(clock.limit - clock.spent - Math.max(0, running)));
}

/** @param {number} seat */
export const nameOf = (seat) => drawName(state.table.seats[seat]);

/**
 * Null for more than the avatar has room for.
 * @param {number} seconds
 */
function timeLeft(seconds) {
  if (seconds < 100) return seconds;
  return seconds < 600
    ? h("small", {}, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`)
    : null;
}

/** @param {number} seat */
function portrait(seat) {
  const { clocks, play } = state.table;
  const [left, reaction] = [secondsLeft(seat), state.reactions.get(seat)];
  const share = left === null ? 1 : left / (clocks[seat]?.limit ?? 1);
  return h(
    "span.portrait",
    { class: { hurry: left !== null && left <= HURRY_SECONDS } },
    avatar(state.table.seats, seat, left === null ? null : timeLeft(left)),
    isActing(seat) &&
      h(
        "svg.ring",
        { viewBox: "0 0 40 40", "aria-hidden": "true", vars: { share } },
        h("circle", { cx: 20, cy: 20, r: 18.5, pathLength: 1 }),
      ),
    seat === play.dealer &&
      h("span.dealer", { role: "img", "aria-label": word("dealer") }, word("dealer-mark")),
    reaction && h("span.reaction", { key: reaction.at }, reaction.reaction),
  );
}

/** @param {number} seat */
const isActing = (seat) => state.table.status === "playing" && state.table.play.to_act.includes(seat);

/**
 * @param {number} seat
 * @param {{total?: number, score?: Child, props?: Props}} options `score` stands by the total.
 * @param {Child[]} children
 */
export function seatPlate(seat, { total, score, props = {} }, ...children) {
  const { seats, sides } = state.table;
  const side = sides.findIndex((each) => each.seats.includes(seat));
  return h(
    ".seat",
    {
      key: seat,
      "data-seat": seat,
      role: "group",
      "aria-label": seats[seat].name,
      ...props,
      class: {
        acting: isActing(seat),
        away: seats[seat].is_away,
        [`side-${side}`]: side >= 0,
        ...props.class,
      },
    },
    portrait(seat),
    h(".plate", {}, nameOf(seat), h("span.score", {}, h("b", {}, number(total ?? seats[seat].total)), score)),
    children,
  );
}

/**
 * The line above one's own cards: the near seat, what is to be done, a hint and reactions.
 * @param {Child} plate
 * @param {string} prompt In place of the view's.
 */
export function promptBar(plate, prompt = "") {
  const { table, own } = state;
  const isOnTurn = openTurn() !== null;
  const usual = isOnTurn ? own?.play.prompt : own?.turn ? "" : table.play.prompt;
  const text = table.result?.title ?? (table.status === "paused" ? word("paused") : prompt || usual);
  return h(
    ".prompt-bar",
    {},
    plate,
    h("p.prompt", { role: "status", class: { urgent: isOnTurn } }, text),
    isOnTurn &&
      table.has_hints &&
      iconButton("hint", word("hint"), askHint, { "aria-busy": isAskingHint && "true" }),
    own &&
      isAtTable() &&
      !table.result &&
      iconButton("react", word("react"), () => chooseReaction(!isChoosingReaction), {
        "aria-expanded": String(isChoosingReaction),
      }),
    isChoosingReaction &&
      h(
        ".reactions",
        {},
        state.offeredReactions.map((reaction, index) =>
          h("button", { onclick: () => react(index) }, reaction),
        ),
      ),
  );
}

/** @param {boolean} isOpen */
function chooseReaction(isOpen) {
  isChoosingReaction = isOpen;
  page.draw();
}

/** @param {number} index */
function react(index) {
  chooseReaction(false);
  ask({ type: "react", index });
}

async function askHint() {
  const turn = openTurn();
  if (isAskingHint || turn === null) return;
  isAskingHint = true;
  page.draw();
  const hint = await ask({ type: "hint", turn }, { waits: true });
  isAskingHint = false;
  page.draw();
  if (!hint || turn !== openTurn()) return;
  state.hint = { turn, move: hint.move };
  toast(hint.text);
}
