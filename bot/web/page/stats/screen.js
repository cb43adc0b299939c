// Any report: a card, a club's page or a past game. The key holds every choice, so to choose is to subscribe.

import { dialogTitle } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { chip } from "../shell/forms.js";
import { listScreen, nothingYet } from "../shell/lists.js";
import { page } from "../shell/page.js";
import { openScreen } from "../shell/router.js";
import { isVisible } from "../shell/telegram.js";
import { drawBlock } from "./blocks.js";
import { drawFilters, drawPager } from "./choices.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {Link, Report} from "./frames.js" */

/**
 * @typedef {object} Reader
 * @property {Subscription} subscription
 * @property {(key: string) => void} turn To another report in this one's place.
 * @property {(link: Link) => void} follow To another screen, from which Back returns.
 */

const REFRESH_MS = 20_000;

/** @type {Map<string, number>} How far each report was scrolled when a link led away from it. */
const scrolled = new Map();

const body = () => document.querySelector(".list-body");

/**
 * @param {Subscription} subscription
 * @returns {Screen}
 */
export function open(subscription) {
  /** @type {Report | null} */
  let report = null;
  let isAwaited = true;
  const address = () => `${subscription.topic} ${subscription.key}`;

  /** @type {Reader} */
  const reader = {
    subscription,
    turn(key) {
      isAwaited = true;
      subscription.key = key;
      subscription.renew();
      page.draw();
    },
    follow({ topic, key }) {
      scrolled.set(address(), body()?.scrollTop ?? 0);
      openScreen(topic, key);
    },
  };

  /** @param {Report} view */
  function onView(view) {
    const top = isAwaited ? (scrolled.get(address()) ?? 0) : null;
    scrolled.delete(address());
    [report, isAwaited] = [view, false];
    page.draw();
    // A view that came while the screen was loading is drawn a moment later.
    if (top !== null) queueMicrotask(() => body()?.scrollTo({ top }));
  }

  subscription.listen({ onView, onEnd: () => (report = null) });
  const refresh = setInterval(() => {
    if (report?.is_under_way && isVisible() && !dialogTitle()) subscription.renew();
  }, REFRESH_MS);
  return {
    draw: () => (report ? drawReport(report, reader, isAwaited) : drawNothing(subscription.endedWith)),
    close: () => clearInterval(refresh),
  };
}

/** @param {string | null} why */
const drawNothing = (why) =>
  listScreen(
    { title: document.title },
    why
      ? h("div", { role: "alert" }, nothingYet("blind", why))
      : h(".report-coming", { "aria-busy": "true" }),
  );

/**
 * @param {Report} report
 * @param {Reader} reader
 * @param {boolean} isAwaited Another is on its way.
 */
function drawReport({ title, about, tabs, filters, blocks, pager }, reader, isAwaited) {
  const turns = pager && drawPager(pager, reader);
  const chips = tabs.map(({ label, key, is_chosen }) =>
    chip(label, is_chosen, () => is_chosen || reader.turn(key)),
  );
  return listScreen(
    {
      title,
      about,
      band: pager?.day ? turns : tabs.length > 0 && h(".tabs.report-tabs", {}, chips),
      foot: !pager?.day && turns,
    },
    filters.length > 0 && drawFilters(filters, reader),
    h(
      ".report",
      { class: { outdated: isAwaited } },
      blocks.map((block) => drawBlock(block, reader)),
    ),
  );
}
