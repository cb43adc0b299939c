// A player's name, and their photo or initial.

import { icon } from "./cards.js";
import { h } from "./dom.js";
import { word } from "./page.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{name: string, photo?: string, is_computer?: boolean, is_away?: boolean}} Player */

/**
 * A name that does not fit is cut before its number, which is all that tells namesakes apart.
 * @param {{name: string}} player
 */
export function drawName({ name }) {
  const [, stem, number] = name.match(/^(.+)( \d{1,2})$/) ?? [];
  return h("bdi.name", {}, stem ? h("span.numbered", {}, h("span.stem", {}, stem), number) : name);
}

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
 * @param {Child} inside In place of the photo.
 */
export const avatar = (players, seat, inside = null) => avatarOf(players[seat], seat, inside);

/**
 * The photo lies over the initial, which shows until the photo has come, or if there is none.
 * @param {Player} player
 * @param {number} tint Neighbouring numbers get colours far apart.
 * @param {Child} inside In place of the photo.
 */
export function avatarOf({ name, photo, is_computer, is_away }, tint = name.length, inside = null) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0];
  const label = is_computer ? word("computer") : is_away && word("away");
  const image =
    photo && !label && inside === null ? `url("${new URL(`photo/${photo}`, location.href)}")` : "none";
  return h(
    "span.avatar",
    {
      vars: { hue: (tint * 137 + 205) % 360, photo: image },
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
    },
    inside ?? (label ? icon("computer") : initial),
  );
}
