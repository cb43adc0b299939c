// The controls of a sheet's forms.

import { h } from "../shell/dom.js";
import { chip } from "../shell/forms.js";
import { word } from "../shell/page.js";
import { drawName } from "../shell/players.js";

/** @import {Props} from "../shell/dom.js" */
/** @import {ColumnFrame} from "./frames.js" */

export const MOST_LETTERS = 24; // of a name

/**
 * A name that is picked along with others, in order.
 * @param {string} name
 * @param {number} at Its place among those picked, or -1.
 * @param {() => void} choose
 */
export function numberedChip(name, at, choose) {
  // The number is no part of the label, or each tap would make the other chips rest.
  const turn = h("i.turn", { "aria-hidden": "true", "data-turn": at >= 0 && at + 1 });
  return chip([turn, drawName({ name })], at >= 0, choose, { key: name });
}

/**
 * @param {ColumnFrame[]} columns
 * @param {number | null} chosen
 * @param {(column: ColumnFrame) => void} choose
 * @param {Props} props
 */
export const pickPlayer = (columns, chosen, choose, props = {}) =>
  h(
    ".chips",
    {},
    columns.map((each) =>
      chip(drawName(each), each.column === chosen, () => choose(each), { key: each.column, ...props }),
    ),
  );

export const dealerMark = () =>
  h("span.standing-dealer", { role: "img", "aria-label": word("dealer") }, word("dealer-mark"));
