// A live sheet: which of its screens is shown.

import { iconButton } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { page, word } from "../shell/page.js";
import { ChineseDeal } from "./chinese.js";
import { askAboutConflict } from "./conflict.js";
import { openCorrection } from "./correction.js";
import { drawHeader, drawSignal } from "./heading.js";
import { followSheet } from "./last_view.js";
import { openMenu } from "./menu.js";
import { drawResult, tellRecount } from "./result.js";
import { drawChoice, Seating } from "./setup.js";
import { Store } from "./store.js";
import { trickDeal } from "./trick_deal.js";
import { stayAwake } from "./wake_lock.js";
import { openWholeSheet } from "./whole_sheet.js";

/** @import {GameChoice, SheetView} from "./frames.js" */

/**
 * @param {import("../shell/connection.js").Subscription} subscription
 * @returns {import("../shell/router.js").Screen}
 */
export function open(subscription) {
  /** @type {GameChoice | null} */
  let choice = null;
  /** @type {OpenSheet | null} */
  let sheet = null;

  /** @param {SheetView | GameChoice} view */
  function onView(view) {
    if (view.kind === "choice") {
      choice = view;
      return page.draw();
    }
    sheet ??= new OpenSheet(new Store(subscription, view));
    sheet.take(view);
    stayAwake(view.sheet.status === "open");
  }

  const stopFollowing = followSheet(subscription, onView);
  return {
    draw() {
      if (subscription.endedWith !== null) return null;
      return sheet?.draw() ?? (choice && drawChoice(subscription, choice));
    },
    worksOffline: true,
    close() {
      stopFollowing();
      stayAwake(false);
    },
  };
}

class OpenSheet {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.seating = new Seating(store);
    this.chinese = new ChineseDeal(store);
    this.drawTricks = trickDeal(store, (line) => openCorrection(store, line));
    store.onReceipt = (receipt) => {
      tellRecount(store, receipt);
      askAboutConflict(store);
    };
  }

  /** @param {SheetView} view */
  take(view) {
    this.seating.follow(view.sheet);
    this.store.take(view);
  }

  draw() {
    const { store } = this;
    const { status, result } = store.sheet;
    if (status === "setup") return [drawHeader(store, null, null), this.seating.draw()];
    const hasPlayers = store.sheet.columns.length > 0;
    const menu = hasPlayers && iconButton("menu", word("menu"), () => openMenu(store));
    const sheet = hasPlayers && iconButton("sheet", word("sheet"), () => openWholeSheet(store));
    return [
      drawHeader(store, menu, sheet),
      result ? drawResult(store, result) : h("main.felt.pad", {}, drawSignal(store), this.drawDeal()),
    ];
  }

  /** @private */
  drawDeal() {
    return this.store.deals[0]?.steps.includes("points") ? this.chinese.draw() : this.drawTricks();
  }
}
