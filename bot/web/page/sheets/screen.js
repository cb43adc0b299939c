// A live sheet: how everyone stands.

import { h } from "../shell/dom.js";
import { page } from "../shell/page.js";

/**
 * @param {import("../shell/connection.js").Subscription} subscription
 * @returns {import("../shell/router.js").Screen}
 */
export function open(subscription) {
  /** @type {import("./frames.js").ColumnFrame[] | undefined} */
  let columns;
  subscription.listen({
    onView(view) {
      columns = view.sheet?.columns;
      page.draw();
    },
  });
  const lines = () => columns?.map(({ name, total }) => h("p", {}, `${name} ${total}`));
  return { draw: () => (columns ? h("main.felt", {}, lines()) : null) };
}
