// A game's table for this month, and for the last if anyone played then.

import { h } from "../shell/dom.js";
import { hint, tabs } from "../shell/forms.js";
import { listScreen, nothingYet, panel, row, section } from "../shell/lists.js";
import { word } from "../shell/page.js";

/** @import {MonthFrame, MonthsView} from "./frames.js" */

/**
 * @param {MonthsView} view
 * @param {{game: string}} chosen
 */
export const drawMonths = ({ games, tables, note }, chosen) =>
  listScreen(
    { title: word("daily-month"), band: tabs(games, chosen.game, (game) => Object.assign(chosen, { game })) },
    tables
      .filter(({ game, is_current, rows }) => game === chosen.game && (is_current || rows.length))
      .map(drawMonth),
    hint(note),
  );

/** @param {MonthFrame} month */
const drawMonth = ({ title, rows }) =>
  section(
    title,
    panel(
      rows.length === 0 && nothingYet("cup", word("daily-month-empty")),
      rows.map(({ place, name, about, points, is_own }) =>
        row({
          lead: h("span.daily-place", { "data-place": place }, place),
          title: name,
          about,
          value: points,
          class: { "daily-own": is_own },
        }),
      ),
    ),
  );
