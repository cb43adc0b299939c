// The day's deals: today's games, a day's result, or the month's table. They are played at an ordinary table.

import { listScreen, nothingYet } from "../shell/lists.js";
import { page, word } from "../shell/page.js";
import { drawMonths } from "./months.js";
import { drawResult } from "./result.js";
import { drawToday } from "./today.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {MonthsView, OverviewView, ResultView, WaitingView} from "./frames.js" */

/**
 * @param {Subscription} subscription
 * @returns {Screen}
 */
export function open(subscription) {
  /** @type {OverviewView | ResultView | WaitingView | MonthsView | null} */
  let view = null;
  const chosen = { game: subscription.key };
  subscription.listen({
    onView(next) {
      view = next;
      page.draw();
    },
  });

  function draw() {
    if (!view || subscription.endedWith !== null) return null;
    if (view.screen === "overview") return drawToday(view, subscription);
    if (view.screen === "result") return drawResult(view);
    if (view.screen === "months") return drawMonths(view, chosen);
    return listScreen({ title: word("daily-title") }, nothingYet("clock", view.text));
  }
  return { draw };
}
