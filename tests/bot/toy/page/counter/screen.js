// The toy feature's screen. Its folder is served beside the shell, wherever it lies.

import { h } from "../shell/dom.js";
import { page, request } from "../shell/page.js";

/**
 * @param {import("../shell/connection.js").Subscription} subscription
 * @returns {import("../shell/router.js").Screen}
 */
export function open(subscription) {
  /** @type {number | null} */
  let count = null;
  subscription.listen({
    onView(view) {
      count = view.count;
      page.draw();
    },
  });
  const add = () =>
    request(subscription, { type: "add", seen: count }, { waits: true, staleMeansDone: true });
  return {
    draw: () =>
      count !== null &&
      h(
        "main.felt",
        {},
        h("header", {}, h("h1.count", {}, count), h("button.button", { onclick: add }, "+1")),
      ),
  };
}
