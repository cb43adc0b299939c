// What surrounds any game: the title bar, the notices that hold play up, and the result.

import { icon, iconButton } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { number, page, word } from "../shell/page.js";
import { openScreen } from "../shell/router.js";
import { openLink } from "../shell/telegram.js";
import { openMenu } from "./menu.js";
import { avatar, nameOf } from "./seats.js";
import { namesOf, openSheet } from "./sheet.js";
import { ask, layout, state } from "./state.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {FromPage, Contender, ResultFrame} from "./frames.js" */

const STEPS = 3;
const CONFETTI = 28;

/** @type {number | null} The table whose result was put aside, to look at the last deal. */
let resultHiddenAt = null;
/** @type {{table: number, text: string, link?: string} | null} */
let rematch = null;

export function drawTable() {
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
    h(
      "main.felt",
      { key: id },
      h(".play", { inert: Boolean(showsResult), class: { [play.layout]: true } }, layout().draw()),
      showsResult ? drawResult(result) : !result && notice(),
    ),
  ];
}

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
      own && h("button.button.primary", { onclick: () => ask(request) }, label),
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
function drawResult({ title, places, debts, departures }) {
  const { id, status, is_in_tournament } = state.table;
  const answer = rematch?.table === id ? rematch : null;
  const link = answer?.link;
  return h(
    "section.result",
    { "data-over": true, "aria-labelledby": "result-title", enter: () => feel("over") },
    status === "finished" &&
      h(
        ".confetti",
        {},
        Array.from({ length: CONFETTI }, (_, n) => h("i", { vars: { x: (n * 37) % 100, n } })),
      ),
    iconButton("close", word("close"), () => hideResult(id)),
    h("h2", { id: "result-title" }, title),
    h(
      ".standings",
      { tabindex: 0, role: "group", "aria-label": word("result") },
      h("ol.podium", {}, places.slice(0, STEPS).map(step)),
      places.length > STEPS && h("ol.rest", {}, places.slice(STEPS).map(lesserPlace)),
      debts.length > 0 &&
        h(
          ".debts",
          {},
          h("h3", {}, word("debts")),
          debts.map((line) => h("p", {}, line)),
        ),
      departures.map((line) => h("p.departure", {}, line)),
    ),
    answer && h("p", { role: "status" }, answer.text),
    is_in_tournament && state.own && h("p", { role: "status" }, word("tournament-goes-on")),
    h(
      ".buttons",
      {},
      h("button.button", { onclick: openSheet }, word("sheet")),
      state.own?.review_link &&
        h("button.button", { onclick: () => openScreen("review", String(id)) }, word("review")),
      link
        ? h("button.button.primary", { onclick: () => openLink(link) }, word("to-chat"))
        : state.own &&
            !answer &&
            !is_in_tournament &&
            h("button.button.primary", { onclick: askRematch }, word("rematch")),
    ),
  );
}

/** @param {Contender} place */
const step = ({ place, seats, total }) =>
  h(
    "li",
    { class: { [`place-${place}`]: true } },
    place === 1 && icon("K"),
    h(
      ".avatars",
      {},
      seats.map((seat) => avatar(seat)),
    ),
    seats.map(nameOf),
    h(".step", {}, h("span.medal", {}, place), h("b", {}, number(total))),
  );

/** @param {Contender} place */
const lesserPlace = ({ place, seats, total }) =>
  h("li", {}, h("span.place", {}, place), h("span.names", {}, namesOf(seats)), h("b", {}, number(total)));

async function askRematch() {
  const table = state.table.id;
  const answer = await ask({ type: "rematch" });
  if (answer) rematch = { table, ...answer };
  page.draw();
}
