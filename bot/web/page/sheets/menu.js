// A sheet's menu: all that the viewer may do besides entering the deal.

import { connection } from "../shell/connection.js";
import { closeDialog, leaveDialog, nestDialog, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { hint } from "../shell/forms.js";
import { item, soundSwitch } from "../shell/menu.js";
import { toast, word } from "../shell/page.js";
import { goHome } from "../shell/router.js";
import { openFine } from "./fines.js";
import { openLog } from "./log.js";
import { openClaims, openDealer, openLeavers, openRenaming, openSeating } from "./players.js";
import { openRules } from "./rules.js";
import { openSharing } from "./sharing.js";
import { openWholeSheet } from "./whole_sheet.js";

/** @import {Store} from "./store.js" */

/** @param {Store} store */
export function openMenu(store) {
  /** @type {(icon: string, label: string, open: (store: Store) => void) => import("../shell/dom.js").Child} */
  const opens = (icon, label, open) => item(icon, word(label), () => open(store));

  openDialog(word("menu"), () => {
    const { sheet, own, deal } = store;
    const isOpen = sheet.status === "open";
    // Until a conflict is settled, the screen does not show the writer's own entries.
    const writes = own.may_write && !store.conflict;
    return [
      hint(sheet.keeper),
      h(
        ".menu.paired",
        {},
        writes && [
          sheet.played.length > 0 && opens("pencil", "correct", openWholeSheet),
          opens("fine", "fine-or-bonus", openFine),
          deal && own.may_organise && opens("skip", "skip", askToSkip),
          deal && opens("dealer", "change-dealer", openDealer),
          isOpen && opens("seats", "reseat", openSeating),
          opens("tag", "rename", openRenaming),
          own.may_organise && opens("leave", "leavers", openLeavers),
        ],
        opens("rules", "rules", openRules),
        opens("log", "log", openLog),
        own.may_claim && opens("person", "claim", openClaims),
        own.may_allow && opens("link", "share", openSharing),
        isOpen && own.may_finish && opens("flag", "finish", askToFinish),
        !isOpen && store.canUndo && opens("clear", "pad-undo", askToUndo),
      ),
      h(".menu", {}, soundSwitch(), item("home", word("home"), goHome)),
    ];
  });
}

/**
 * @param {string} title
 * @param {string[]} lines
 * @param {() => void} act
 */
function askFirst(title, lines, act) {
  function onclick() {
    closeDialog();
    act();
  }
  nestDialog(title, () => [
    lines.map((line) => h("p", {}, line)),
    h(
      ".buttons",
      {},
      h("button.button", { onclick: leaveDialog }, word("cancel")),
      h("button.button.danger", { onclick }, title),
    ),
  ]);
}

/** @param {Store} store */
function askToSkip(store) {
  if (!store.deal) return;
  const { line, number, title } = store.deal;
  const deal = [`${word("deal")} ${number}`, title].filter(Boolean).join(" · ");
  askFirst(word("skip"), [deal, word("skip-about")], () => store.enter({ type: "skip", line }));
}

/** @param {Store} store */
function askToFinish(store) {
  askFirst(word("finish"), [word("finish-about")], () => {
    store.enter({ type: "finish" });
    if (connection.isOffline) toast(word("finish-waits"));
  });
}

/** @param {Store} store */
function askToUndo(store) {
  const [last] = store.sheet.undoable;
  if (last) askFirst(word("pad-undo"), [last.text], () => store.enter({ type: "undo", entry: last.entry }));
}
