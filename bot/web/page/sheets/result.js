// The result of a sheet, and what may follow it.

import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { mainButton } from "../shell/forms.js";
import { number, request, toast, word } from "../shell/page.js";
import { drawConfetti, drawPlaces } from "../shell/result.js";
import { drawConflictNotice } from "./conflict.js";
import { drawSignal } from "./heading.js";
import { openClaims } from "./players.js";
import { goOnTo } from "./setup.js";
import { openWholeSheet } from "./whole_sheet.js";

/** @import {Receipt, SheetResult} from "./frames.js" */
/** @import {Store} from "./store.js" */

/**
 * @param {Store} store
 * @param {SheetResult} result
 */
export function drawResult(store, { title, places, debts, departures, story, can_play_on }) {
  const { sheet, own } = store;
  const hasSeats = sheet.columns.length > 0;
  /** @type {(label: string, onclick: () => void) => import("../shell/dom.js").Child} */
  const button = (label, onclick) => h("button.button", { key: label, onclick }, word(label));
  const buttons = h(
    ".buttons.result-buttons",
    {},
    places.length > 0 && button("sheet", () => openWholeSheet(store)),
    hasSeats && own.may_claim && own.seat === null && button("claim", () => openClaims(store)),
    can_play_on && own.may_write && button("play-on", () => store.enter({ type: "play_on" })),
    hasSeats &&
      !(own.is_guest || sheet.is_in_tournament) &&
      mainButton(word(own.rematch ? "to-rematch" : "rematch"), () => rematch(store)),
  );
  return h(
    "main.felt",
    {},
    h(
      "section.result",
      { "data-over": true, "aria-labelledby": "result-title", enter: () => feel("over") },
      drawSignal(store),
      places.length > 0 && drawConfetti(),
      h("h2", { id: "result-title" }, title),
      drawPlaces(sheet.columns, places, departures, debts, story),
      store.conflict ? drawConflictNotice(store) : buttons,
    ),
  );
}

/** @param {Store} store */
async function rematch({ own, subscription }) {
  const key = own.rematch ?? (await request(subscription, { type: "rematch" }))?.key;
  if (key) await goOnTo(key);
}

/**
 * After a change to the past, whose total it moved.
 * @param {Store} store
 * @param {Receipt} receipt
 */
export function tellRecount({ known }, { totals_before }) {
  const moved = (totals_before ?? []).flatMap((before, seat) => {
    const { name, total } = known.columns[seat];
    return before === total ? [] : `${name}: ${number(before)} → ${number(total)}`;
  });
  if (moved.length > 0) toast(moved.join(moved.length > 4 ? " · " : "\n"));
}
