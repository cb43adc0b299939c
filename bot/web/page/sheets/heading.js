// The title bar of a sheet, and the line that says what has not reached the bot.

import { connection } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { word } from "../shell/page.js";

/** @import {Child} from "../shell/dom.js" */
/** @import {Store} from "./store.js" */

/**
 * @param {Store} store
 * @param {Child} left
 * @param {Child} right
 */
export function drawHeader({ sheet, deal, deals }, left, right) {
  const last = deals[deals.length - 1];
  const title = deal
    ? [`${word("deal")} ${deal.number}`, h("span.of", {}, ` / ${last.number}`)]
    : sheet.title;
  const about = deal ? deal.title || sheet.title : null;
  return h(
    "header.pad-header",
    {},
    left,
    h(".heading", {}, h("h1", {}, title), about && h("p", {}, about)),
    right,
  );
}

/**
 * It lies over the felt's top edge, so that nothing moves when it comes.
 * @param {Store} store
 */
export function drawSignal({ waiting, queue, isProvisional, hasGap }) {
  const remark = !queue.outlivesReload ? "pad-stay" : hasGap ? "pad-gap" : isProvisional && "pad-provisional";
  const parts = [
    connection.isOffline && word("pad-offline"),
    waiting.length > 0 && `${word("pad-unsent")}: ${waiting.length}`,
    waiting.length > 0 && remark && word(remark),
  ].filter(Boolean);
  return h(
    ".pad-signal",
    { role: "status", "data-unsent": waiting.length },
    parts.length > 0 && h("p", {}, parts.join(" · ")),
  );
}
