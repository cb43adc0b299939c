// The people on a sheet: who deals, how they sit, what they are called, who has left, and who is who.

import { closeDialog, nestDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { field, hint, mainButton } from "../shell/forms.js";
import { toggle } from "../shell/menu.js";
import { refuse, request, word } from "../shell/page.js";
import { drawName } from "../shell/players.js";
import { MOST_LETTERS, numberedChip, pickPlayer } from "./controls.js";

/** @import {ColumnFrame} from "./frames.js" */
/** @import {Store} from "./store.js" */

/** @param {Store} store */
export function openDealer(store) {
  nestDialog(word("change-dealer"), () => {
    const { deal, sheet } = store;
    if (!deal) return null;
    /** @param {ColumnFrame} player */
    const choose = ({ column }) => {
      closeDialog();
      if (column !== dealer) store.enter({ type: "dealer", line: deal.line, column });
    };
    const dealer = sheet.columns[deal.dealer].column;
    return [hint(word("dealer-about")), pickPlayer(sheet.columns, dealer, choose, { means: deal.line })];
  });
}

/** @param {Store} store */
export function openSeating(store) {
  /** @type {number[]} */
  let columns = [];

  /** @param {number} column */
  function pick(column) {
    columns = columns.includes(column) ? columns.filter((each) => each !== column) : [...columns, column];
  }

  function save() {
    closeDialog();
    store.enter({ type: "reseat", columns });
  }

  nestDialog(word("reseat"), () => [
    hint(word("reseat-about")),
    store.sheet.sides.length > 0 && h("p.caution", {}, word("reseat-pairs")),
    h(
      ".chips",
      {},
      store.sheet.columns.map(({ name, column }) =>
        numberedChip(name, columns.indexOf(column), () => pick(column)),
      ),
    ),
    h(
      ".buttons",
      {},
      mainButton(word("save"), save, { disabled: columns.length < store.sheet.columns.length }),
    ),
  ]);
}

/** @param {Store} store */
export function openRenaming(store) {
  let { column, name } = store.sheet.columns[0];

  function submit() {
    const typed = name.trim();
    const isTaken = (/** @type {ColumnFrame} */ other) =>
      other.column !== column && other.name.toLowerCase() === typed.toLowerCase();
    if (!typed) return;
    if ([...typed].length > MOST_LETTERS) return refuse(word("setup-long-name"));
    if (store.sheet.columns.some(isTaken)) return refuse(word("setup-namesake"));
    closeDialog();
    store.enter({ type: "rename", column, name: typed });
  }

  nestDialog(word("rename"), () => [
    pickPlayer(store.sheet.columns, column, (player) => ({ column, name } = player)),
    field(word("new-name"), name, (text) => (name = text), { submit }),
    h(".buttons", {}, mainButton(word("save"), submit, { disabled: !name.trim() })),
  ]);
}

/** @param {Store} store */
export function openLeavers(store) {
  /** @param {ColumnFrame} player */
  const mark = ({ column, has_left }) => store.enter({ type: "leaver", column, has_left: !has_left });
  nestDialog(word("leavers"), () => [
    hint(word("leavers-about")),
    h(
      ".menu",
      {},
      store.sheet.columns.map((each) => toggle("leave", drawName(each), each.has_left, () => mark(each))),
    ),
  ]);
}

/** @param {Store} store */
export function openClaims(store) {
  /**
   * @param {ColumnFrame} player
   * @param {number} seat
   */
  function drawClaim(player, seat) {
    const { column, is_tied } = player;
    const isOwn = seat === store.own.seat;
    const onclick = () => request(store.subscription, { type: "claim", column, mine: !is_tied });
    return h(
      "li",
      { key: column },
      drawName(player),
      is_tied && h("small", {}, word(isOwn ? "claim-own" : "claim-tied")),
      (!is_tied || isOwn || store.own.may_allow) &&
        h("button.button", { onclick }, word(is_tied ? "claim-untie" : "claim")),
    );
  }
  nestDialog(word("claim"), () => [
    hint(word(store.sheet.is_in_group ? "claim-about-club" : "claim-about")),
    h("ol.claims", {}, store.sheet.columns.map(drawClaim)),
  ]);
}
