// Who wrote what, the newest first.

import { nestDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { hint } from "../shell/forms.js";
import { page, request, word } from "../shell/page.js";

/** @import {LogLine, LogPage} from "./frames.js" */

/** @param {import("./store.js").Store} store */
export async function openLog({ subscription }) {
  /** @type {LogPage} */
  let log = await request(subscription, { type: "log" });
  if (!log) return;

  async function readOn() {
    const { lines } = log;
    const older = await request(subscription, { type: "log", before: lines[lines.length - 1].entry });
    if (older) log = { ...older, lines: [...lines, ...older.lines] };
    page.draw();
  }

  nestDialog(word("log"), () => [
    log.lines.length > 0 ? h("ol.log", {}, log.lines.map(drawLine)) : hint(word("log-empty")),
    log.has_more && h(".buttons", {}, h("button.button", { onclick: readOn }, word("log-earlier"))),
  ]);
}

/** @param {LogLine} line */
const drawLine = ({ entry, author, text, is_undo }) =>
  h(
    "li",
    { key: entry },
    h("small", {}, h("bdi", {}, author), is_undo && ` · ${word("pad-undone")}`),
    h(is_undo ? "s" : "span", {}, text.replace(/ (?=[−+]?\d)/g, "\u00a0")), // a row of figures stays on one line
  );
