// With no connection, a reload shows a writer their sheet as it was last seen.

import { connection, manifest } from "../shell/connection.js";
import { closeDialog } from "../shell/dialog.js";
import { launchData } from "../shell/telegram.js";
import { keep, recall } from "./storage.js";

/** @import {GameChoice, SheetView} from "./frames.js" */

const PATIENCE_MS = 2000;

/**
 * In place of `subscription.listen`.
 * @param {import("../shell/connection.js").Subscription} subscription
 * @param {(view: SheetView | GameChoice) => void} onView
 * @returns {() => void} For when the screen closes.
 */
export function followSheet(subscription, onView) {
  // Nothing here is trusted: the id only tells apart the accounts that share a phone's storage.
  const name = `view-${new URLSearchParams(launchData).get("user")?.match(/"id":\s*(\d+)/)?.[1]}`;
  /** @type {SheetView["plan"]} */
  let plan = null;

  function forget() {
    if (recall(name)?.key === subscription.key) keep(name, null);
  }

  /** @param {SheetView} view */
  function remember(view) {
    const { own, sheet } = view;
    const isWriting = sheet.status === "open" && (own.may_write || own.may_bid);
    plan = view.plan ?? plan;
    if (!isWriting) return forget();
    keepPage();
    const whole = { ...view, plan, own: { ...own, guest_link: null } };
    keep(name, {
      key: subscription.key,
      version: manifest.version,
      welcome: connection.welcome,
      view: whole,
    });
  }

  function restore() {
    const saved = recall(name);
    if (saved?.key !== subscription.key || saved.version !== manifest.version) return;
    Object.assign(connection, {
      welcome: connection.welcome ?? saved.welcome,
      isOffline: !connection.welcome || connection.isOffline,
    });
    connection.onChange();
    onView(saved.view);
  }

  const waiting = setTimeout(restore, connection.isOffline ? 0 : PATIENCE_MS);
  subscription.listen({
    onView(view) {
      clearTimeout(waiting);
      if (view.kind === "sheet") remember(view);
      onView(view);
    },
    onEnd() {
      forget();
      closeDialog();
    },
  });
  return () => clearTimeout(waiting);
}

let isPageKept = false;

/** For worker.js to serve. Telegram on iOS has no service workers, and there a reload needs a connection. */
async function keepPage() {
  if (isPageKept) return;
  isPageKept = true;
  try {
    await (await caches.open("kozyr")).add("?sheet");
    await navigator.serviceWorker.register("worker.js");
  } catch {
    // The entries are safe without it.
  }
}
