// The lines of a `.menu`.

import { icon } from "./cards.js";
import { h } from "./dom.js";
import { hasSound, switchSound } from "./feedback.js";
import { page, word } from "./page.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {string} name Of the icon.
 * @param {Child} label
 * @param {() => void} onclick
 */
export const item = (name, label, onclick) => h("button", { key: name, onclick }, icon(name), label);

/**
 * @param {string} name Of the icon.
 * @param {Child} label
 * @param {boolean} isOn
 * @param {() => void} onclick
 */
export const toggle = (name, label, isOn, onclick) =>
  h(
    "button",
    { key: name, role: "switch", "aria-checked": String(isOn), onclick },
    icon(name),
    label,
    h("span.switch"),
  );

export const soundSwitch = () =>
  toggle("sound", word("sound"), hasSound, () => {
    switchSound();
    page.draw();
  });
