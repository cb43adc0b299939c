// A figure as a bar, among others in a `.coach-bars`.

import { h } from "../shell/dom.js";

/**
 * @param {string} name
 * @param {number} share From 0 to 1.
 * @param {string} figure
 * @param {"good" | "bad" | "own" | "other"} kind
 */
export const bar = (name, share, figure, kind) =>
  h(
    "p.coach-bar",
    { class: { [kind]: true } },
    h("span", {}, name),
    h("i", { vars: { share } }),
    h("b", {}, figure),
  );
