// The controls of a sheet's forms.

import { h } from "../shell/dom.js";
import { page, word } from "../shell/page.js";
import { drawName } from "../shell/players.js";

/** @import {Child, Props} from "../shell/dom.js" */
/** @import {ColumnFrame} from "./frames.js" */

export const MOST_LETTERS = 24; // of a name

/**
 * @param {Child} label
 * @param {boolean} isOn
 * @param {() => void} choose
 * @param {Props} props
 */
export function chip(label, isOn, choose, props = {}) {
  function onclick() {
    choose();
    page.draw();
  }
  return h("button.chip", { "aria-pressed": String(isOn), onclick, ...props }, label);
}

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

/**
 * @template {string} T
 * @param {[T, string][]} choices Each with its label.
 * @param {T} chosen
 * @param {(choice: T) => void} choose
 */
export const tabs = (choices, chosen, choose) =>
  h(
    ".tabs",
    {},
    choices.map(([choice, label]) => chip(label, choice === chosen, () => choose(choice), { key: choice })),
  );

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} change
 * @param {Props & {submit?: () => void}} props
 */
export const field = (label, value, change, { submit, ...props } = {}) =>
  h("input.field", {
    key: label,
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    enterkeyhint: "done",
    value,
    oninput(/** @type {Event} */ event) {
      change(/** @type {HTMLInputElement} */ (event.target).value);
      page.draw();
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key === "Enter" && !event.isComposing) submit?.();
    },
    ...props,
  });

/**
 * @param {Child} label
 * @param {() => void} onclick
 * @param {Props} props
 */
export const mainButton = (label, onclick, props = {}) =>
  h("button.button.primary", { onclick, ...props }, label);

export const dealerMark = () =>
  h("span.standing-dealer", { role: "img", "aria-label": word("dealer") }, word("dealer-mark"));

/** @param {string} text */
export const hint = (text) => h("p.hint", {}, text);
