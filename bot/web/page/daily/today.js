// The streak, today's games and the days before.

import { icon } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { hint } from "../shell/forms.js";
import { listScreen, panel, row, section } from "../shell/lists.js";
import { request, word } from "../shell/page.js";
import { openScreen } from "../shell/router.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {DayFrame, OverviewView} from "./frames.js" */

/** @type {Record<string, string>} */
const SIGNS = { raspisnoy: "♠", joker: "★", chinese: "♦" };

/**
 * @param {OverviewView} view
 * @param {Subscription} subscription
 */
export const drawToday = (view, subscription) =>
  listScreen(
    { title: word("daily-title"), about: `${view.date} · ${view.time_left}`, band: drawStreak(view) },
    section(
      word("daily-today"),
      panel(view.today.map((day) => drawDay(day, subscription))),
      hint(word("daily-about")),
    ),
    panel(
      row({ lead: "cup", title: word("daily-month"), onclick: () => openScreen("daily", lastPlayed(view)) }),
      row({
        lead: "bell",
        title: word("daily-remind"),
        about: view.reminder,
        value: h("span.switch"),
        role: "switch",
        "aria-checked": String(view.is_reminded),
        onclick: () => request(subscription, { type: "remind", on: !view.is_reminded }),
      }),
    ),
    view.earlier.length > 0 &&
      section(word("daily-earlier"), panel(view.earlier.map((day) => drawDay(day, subscription)))),
  );

/** @param {OverviewView} view */
const lastPlayed = ({ today, earlier }) =>
  ([...today, ...earlier].find((day) => day.stage === "finished") ?? today[0]).game;

/** @param {OverviewView} view */
const drawStreak = ({ streak, streak_words, week }) =>
  h(
    ".daily-streak",
    { class: { alight: streak > 0 } },
    h("p", {}, streak_words),
    h(
      "ol",
      {},
      week.map(({ number, is_played }) =>
        h(
          "li",
          { class: { counted: is_played } },
          number,
          is_played && [icon("star"), h("span.unseen", {}, word("daily-played"))],
        ),
      ),
    ),
  );

/**
 * @param {DayFrame} day
 * @param {Subscription} subscription
 */
function drawDay({ game, title, about, stage, day, percent }, subscription) {
  const lead = h("span.daily-game", { "aria-hidden": "true", "data-of": game }, SIGNS[game] ?? "♣");
  const entry = { key: `${game} ${day}`, lead, title, about };
  if (stage === "spent") return row(entry);
  if (stage === "finished") {
    const value = percent === null ? undefined : h("span.daily-percent", {}, `${percent}%`);
    return row({ ...entry, value, onclick: () => openScreen("daily", String(day)) });
  }
  async function play() {
    const next = await request(subscription, { type: "play", game, begun: stage === "playing" ? day : null });
    if (next) openScreen(next.topic, next.key);
  }
  const value = h("span.daily-go", {}, word(`daily-${stage}`));
  return row({ ...entry, key: game, value, class: { "daily-open": true }, onclick: play });
}
