// An entry that the bot could not take as it stood: both sides are shown, and the writer chooses.

import { closeDialog, dialogTitle, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { word } from "../shell/page.js";
import { haptic } from "../shell/telegram.js";

/** @import {ConflictFrame} from "./frames.js" */
/** @import {Store} from "./store.js" */

/** @type {Record<ConflictFrame["kind"], {title: string, mine: string, theirs: string}>} */
const WORDS = {
  taken: { title: "pad-clash", mine: "pad-keep-mine", theirs: "pad-keep-theirs" },
  moved: { title: "pad-clash", mine: "pad-keep-mine", theirs: "pad-keep-theirs" },
  breach: { title: "pad-breach", mine: "pad-let-stand", theirs: "pad-take-back" },
  refused: { title: "pad-refused", mine: "pad-keep-mine", theirs: "pad-take-back" },
};

/** @param {Store} store */
export function askAboutConflict(store) {
  const { conflict } = store;
  if (!conflict) return;
  const words = WORDS[conflict.kind];
  /** @type {(choice: Parameters<Store["settle"]>[0], label: string) => import("../shell/dom.js").Child} */
  const button = (choice, label) => {
    function onclick() {
      if (dialogTitle()) closeDialog();
      if (store.conflict === conflict) store.settle(choice);
    }
    return h("button.button", { key: choice, "data-keep": choice, means: conflict.ids[0], onclick }, label);
  };
  const later = store.queue.entries.length - conflict.ids.length;
  haptic("warning");
  openDialog(word(words.title), () =>
    h(
      ".conflict",
      {},
      h("p", {}, conflict.text),
      drawVersion("pad-mine", conflict.mine),
      drawVersion("pad-theirs", conflict.theirs),
      h(
        ".buttons",
        {},
        conflict.retry.length > 0 && button("mine", word(words.mine)),
        button("theirs", word(words.theirs)),
      ),
      later > 0 && h("p.conflict-later", {}, `${word("pad-later")}: ${later}`),
      later > 0 && conflict.kind !== "breach" && button("all-theirs", word("pad-drop-all")),
    ),
  );
}

/**
 * @param {string} title
 * @param {string[]} lines
 */
const drawVersion = (title, lines) =>
  lines.length > 0 &&
  h(
    "section",
    { key: title },
    h("h3", {}, word(title)),
    lines.map((line) => h("p", {}, line)),
  );

/**
 * It stands in for the keys while a conflict waits.
 * @param {Store} store
 */
export const drawConflictNotice = (store) =>
  h(
    ".conflict-notice",
    {},
    h("p", {}, store.conflict?.text),
    h("button.button.primary", { onclick: () => askAboutConflict(store) }, word("pad-settle")),
  );
