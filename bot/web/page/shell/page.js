// What every screen uses: the viewer's words, drawing, messages, and requests whose refusal is shown.

import { connection } from "./connection.js";
import { h } from "./dom.js";
import { feel } from "./feedback.js";

/** @import {Delivery, RequestData, Subscription} from "./connection.js" */

const TOAST_MS = 2600;
const TOAST_MS_A_LETTER = 35;

/** @type {{text: string, at: number} | null} */
let shownToast = null;

export const page = {
  /**
   * Draw the screen and its dialog afresh. The router fills this in.
   * @type {(isOpening?: boolean) => void} With `isOpening`, cards do not fly in.
   */
  draw: () => {},
};

/** @param {string} key */
export const word = (key) => connection.welcome?.words[key] ?? "";

/** @param {number} points */
export const number = (points) => String(points).replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : number(points));

/** @param {string} text */
export function toast(text) {
  const shown = { text, at: performance.now() };
  shownToast = shown;
  page.draw();
  setTimeout(
    () => {
      if (shownToast === shown) shownToast = null;
      page.draw();
    },
    TOAST_MS + TOAST_MS_A_LETTER * text.length,
  );
}

export function dropToast() {
  shownToast = null;
}

/** @param {string} why */
export function refuse(why) {
  feel("refused");
  toast(why);
}

/** They go in whatever is uppermost. */
export const drawMessages = () =>
  h(
    "aside.messages",
    { "aria-live": "polite" },
    connection.isOffline && h("p.offline", {}, word("reconnecting")),
    shownToast && h("p.toast", { key: shownToast.at }, shownToast.text),
  );

/**
 * The answer's data or, once a refusal has been shown, undefined.
 * @param {Subscription} subscription
 * @param {RequestData} data
 * @param {Delivery} [delivery]
 */
export async function request(subscription, data, delivery) {
  try {
    return await subscription.ask(data, delivery);
  } catch (refusal) {
    const { message } = /** @type {Error} */ (refusal);
    if (message) refuse(message); // there is none if the viewer has closed the screen
    return undefined;
  }
}
