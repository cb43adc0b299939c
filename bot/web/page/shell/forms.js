// The controls of a form: chips, tabs, a field and its button.

import { h } from "./dom.js";
import { page } from "./page.js";

/** @import {Child, Props} from "./dom.js" */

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

/** @param {string} text */
export const hint = (text) => h("p.hint", {}, text);
