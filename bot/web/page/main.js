// The socket is opened at once, so that the first view is on its way while the rest of the page loads.

import { connect } from "./connection.js";

const { ask } = connect({
  onWelcome: (frame) => app.then((listeners) => listeners.onWelcome(frame)),
  onView: (frame) => app.then((listeners) => listeners.onView(frame)),
  onReaction: (frame) => app.then((listeners) => listeners.onReaction(frame)),
  onStatus: (status, text) => app.then((listeners) => listeners.onStatus(status, text)),
});

/** @type {Promise<import("./connection.js").Listeners>} */
const app = import("./app.js").then(({ start }) => start(ask));
