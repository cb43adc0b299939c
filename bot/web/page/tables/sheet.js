// The scoresheet.

import { dialogTitle, openDialog } from "../shell/dialog.js";
import { page, word } from "../shell/page.js";
import { drawScoresheet } from "../shell/scoresheet.js";
import { ask, state } from "./state.js";

/** @import {Delivery} from "../shell/connection.js" */
/** @import {SheetView} from "./frames.js" */

/** @type {{key: string, view: SheetView} | null} Kept, since a finished table soon goes from the server. */
let sheet = null;

/** Fetch the sheet if it is on show, or the game has ended, and a deal has been scored since. */
export function followSheet() {
  if (dialogTitle() === word("sheet") || state.table.result)
    loadSheet({ waits: true }).then(() => page.draw());
}

/** @param {Delivery} [delivery] */
async function loadSheet(delivery) {
  const { id, status, play } = state.table;
  const key = [id, status, play.number, play.to_act.length > 0].join();
  if (sheet?.key === key) return true;
  const view = await ask({ type: "sheet" }, delivery);
  if (view) sheet = { key, view };
  return Boolean(view);
}

export async function openSheet() {
  if (!(await loadSheet())) return;
  openDialog(word("sheet"), drawSheet);
}

function drawSheet() {
  if (!sheet) return null;
  const { lines } = sheet.view;
  const current = lines.find((line) => line.kind === "coming") ?? lines[lines.length - 1];
  return drawScoresheet({ ...sheet.view, current, players: state.table.seats, sides: state.table.sides });
}
