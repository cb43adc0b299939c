// A player's name and initial.

import { icon } from "./cards.js";
import { h } from "./dom.js";
import { word } from "./page.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{name: string, is_computer?: boolean, is_away?: boolean}} Player */

/** @param {{name: string}} player */
export const drawName = ({ name }) => h("bdi.name", {}, name);

/**
 * @param {Player[]} players
 * @param {number[]} seats Of one side.
 */
export const drawSide = (players, seats) =>
  h(
    "span.names",
    {},
    seats.map((seat, index) => [index > 0 && " + ", drawName(players[seat])]),
  );

/**
 * @param {Player[]} players
 * @param {number} seat
 * @param {Child} inside In place of the initial.
 */
export function avatar(players, seat, inside = null) {
  const { name, is_computer, is_away } = players[seat];
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0];
  const label = is_computer ? word("computer") : is_away && word("away");
  return h(
    "span.avatar",
    {
      vars: { hue: (seat * 137 + 205) % 360 },
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
    },
    inside ?? (label ? icon("computer") : initial),
  );
}
