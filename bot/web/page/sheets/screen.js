// A live sheet: which of its screens is shown.

import { h } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { askAboutConflict } from "./conflict.js";
import { drawHeader, drawSignal } from "./heading.js";
import { Store } from "./store.js";
import { stayAwake } from "./wake_lock.js";

/** @import {GameChoice, SheetView} from "./frames.js" */

/**
 * @param {import("../shell/connection.js").Subscription} subscription
 * @returns {import("../shell/router.js").Screen}
 */
export function open(subscription) {
  /** @type {Store | null} */
  let store = null;

  /** @param {SheetView} view */
  function openStore(view) {
    const opened = new Store(subscription, view);
    opened.onReceipt = () => askAboutConflict(opened);
    return opened;
  }

  /** @param {SheetView | GameChoice} view */
  function onView(view) {
    if (view.kind === "choice") return page.draw();
    store ??= openStore(view);
    store.take(view);
    stayAwake(view.sheet.status === "open");
  }

  subscription.listen({ onView });
  return {
    draw: () => (store && subscription.endedWith === null ? drawSheet(store) : null),
    close: () => stayAwake(false),
  };
}

/** @param {Store} store */
function drawSheet(store) {
  const totals = store.sheet.columns.map(({ name, total }) => h("p", {}, `${name} ${total}`));
  return [drawHeader(store, null, null), h("main.felt.pad", {}, drawSignal(store), totals)];
}
