// Screens that are read and scrolled, such as Home: a band of felt with the title, and panels under it.

import { icon, iconButton } from "./cards.js";
import { h } from "./dom.js";
import { word } from "./page.js";
import { back, canGoBack } from "./router.js";

/** @import {Child, Props} from "./dom.js" */

/**
 * @typedef {object} Entry
 * @property {Child} title
 * @property {Child} [lead] Before the title: the name of an icon, an avatar or a place.
 * @property {Child} [about] Under the title.
 * @property {Child} [value] At the far end.
 */

/**
 * What a screen's `draw` returns.
 * @param {{title: string, about?: Child, action?: Child, band?: Child, foot?: Child}} parts `action` is an
 *   icon button, `band` lies on the felt under the title, and `foot` stays in view below the rest.
 * @param {Child[]} children
 */
export const listScreen = ({ title, about, action, band, foot }, ...children) => [
  h(
    "header.list-header",
    {},
    h(
      ".list-bar",
      {},
      canGoBack() && iconButton("back", word("go-back"), back),
      h(".list-title", {}, h("h1.name", {}, title), about && h("p.name", {}, about)),
      action,
    ),
    band && h(".list-band", {}, band),
  ),
  h("main.list-body", { tabindex: 0 }, children),
  foot && h("footer.list-foot", {}, foot),
];

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) =>
  h("section.list-section", { key: title }, h("h2", {}, title), children);

/** @param {Child[]} children Rows, or anything that brings its own padding. */
export const panel = (...children) => h(".list-panel", {}, children);

/** @param {Child[]} children A chart, or a few lines of text. */
export const paddedPanel = (...children) => h(".list-panel.padded", {}, children);

/**
 * With an `onclick` it is a button, with an arrow unless it has a `role`.
 * @param {Entry & Props} entry
 */
export const row = ({ lead, title, about, value, ...props }) =>
  h(
    props.onclick ? "button.list-row" : ".list-row",
    props,
    drawLead(lead),
    h("span.list-text", {}, h("b", {}, title), about && h("small", {}, about)),
    value !== undefined && h("span.list-value", {}, value),
  );

/** @param {Child[]} children They stand two abreast. */
export const tiles = (...children) => h(".list-tiles", {}, children);

/**
 * A figure with its caption or, with an `onclick`, a door to another screen.
 * @param {Entry & Props} entry
 */
export const tile = ({ lead, title, about, value, ...props }) =>
  h(
    props.onclick ? "button.list-tile" : ".list-tile",
    props,
    drawLead(lead),
    value !== undefined && h("span.list-figure", {}, value),
    h("span.list-text", {}, h("b", {}, title), about && h("small", {}, about)),
  );

/**
 * In place of a list that has nothing in it yet.
 * @param {string} name Of the icon.
 * @param {Child} text
 */
export const nothingYet = (name, text) => h(".list-empty", {}, icon(name), h("p", {}, text));

/** @param {Child} lead */
const drawLead = (lead) => (typeof lead === "string" ? h("span.list-icon", {}, icon(lead)) : lead);
