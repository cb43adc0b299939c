// The parts of a game's result: the podium, the other places, and who owes whom.

import { icon } from "./cards.js";
import { h } from "./dom.js";
import { number, word } from "./page.js";
import { avatar, drawName, drawSide } from "./players.js";

/** @import {Player} from "./players.js" */
/** @typedef {{place: number, seats: number[], total: number, medal: boolean}} Place */

const STEPS = 3;
const CONFETTI = 28;

export const drawConfetti = () =>
  h(
    ".confetti",
    {},
    Array.from({ length: CONFETTI }, (_, n) => h("i", { vars: { x: (n * 37) % 100, n } })),
  );

/**
 * @param {Player[]} players
 * @param {Place[]} places From the first down.
 * @param {string[]} reasons
 * @param {string[]} debts
 * @param {string[]} story
 */
export function drawPlaces(players, places, reasons, debts, story = []) {
  const steps = places.filter(({ medal }) => medal).slice(0, STEPS);
  const rest = places.filter((each) => !steps.includes(each));

  /** @param {Place} place */
  const step = ({ place, seats, total }) =>
    h(
      "li",
      { class: { [`place-${place}`]: true } },
      place === 1 && icon("K"),
      h(
        ".avatars",
        {},
        seats.map((seat) => avatar(players, seat)),
      ),
      seats.map((seat) => drawName(players[seat])),
      h(".step", {}, h("span.medal", {}, place), h("b", {}, number(total))),
    );

  /** @param {Place} place */
  const lesserPlace = ({ place, seats, total }) =>
    h(
      "li",
      {},
      h("span.place", {}, place),
      seats.map((seat) => avatar(players, seat)),
      drawSide(players, seats),
      h("b", {}, number(total)),
    );

  return h(
    ".standings",
    { class: { crowded: rest.length > 1 }, tabindex: 0, role: "group", "aria-label": word("result") },
    steps.length > 0 && h("ol.podium", {}, steps.map(step)),
    story.length > 0 &&
      h(
        ".stories",
        {},
        story.map((line) => h("p.story", {}, line)),
      ),
    rest.length > 0 && h("ol.rest", {}, rest.map(lesserPlace)),
    reasons.map((line) => h("p.reason", {}, line)),
    debts.length > 0 &&
      h(
        ".debts",
        {},
        h("h3", {}, word("debts")),
        debts.map((line) => h("p", {}, line)),
      ),
  );
}
