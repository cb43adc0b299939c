// The menu, and the rules.

import { closeDialog, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { item, soundSwitch, toggle } from "../shell/menu.js";
import { page, word } from "../shell/page.js";
import { goHome, openScreen } from "../shell/router.js";
import { leaveFor } from "../shell/telegram.js";
import { openSheet } from "./sheet.js";
import { ask, layout, state } from "./state.js";

/** @import {MenuChoice, RulesView} from "./frames.js" */

export function openMenu() {
  openDialog(word("menu"), () => {
    const { table, own } = state;
    const isPlaying = own && !own.away && !table.result;
    const lastDeal = table.play.number - Number(table.play.to_act.length > 0); // that is finished
    return h(
      ".menu",
      {},
      item("sheet", word("sheet"), openSheet),
      item("look-back", word(layout().lookBackTitle), layout().lookBack),
      own &&
        lastDeal > 0 &&
        !table.is_daily &&
        item("skip", word("replay"), () => openScreen("replay", `${table.id}-${lastDeal}`)),
      item("rules", word("rules"), openRules),
      soundSwitch(),
      isPlaying && toggle("auto", word("auto-play"), state.hasAutoPlay, toggleAutoPlay),
      isPlaying &&
        table.status === "playing" &&
        !table.is_in_tournament &&
        item("pause", word("pause"), () => command("pause")),
      own && state.reportLink !== "" && item("flag", word("report"), () => leaveFor(state.reportLink)),
      item("home", word("home"), goHome),
      isPlaying && item("leave", word("leave"), askToLeave),
    );
  });
}

async function toggleAutoPlay() {
  const on = !state.hasAutoPlay;
  if ((await ask({ type: "auto_play", on })) !== undefined) state.hasAutoPlay = on;
  page.draw();
}

/** @param {MenuChoice["type"]} type */
function command(type) {
  closeDialog();
  ask({ type });
}

function askToLeave() {
  openDialog(word("leave"), () => [
    h("p", {}, word("leave-question")),
    h(
      ".buttons",
      {},
      h("button.button", { onclick: closeDialog }, word("cancel")),
      h("button.button.danger", { onclick: () => command("leave") }, word("leave-now")),
    ),
  ]);
}

async function openRules() {
  /** @type {RulesView | undefined} */
  const rules = await ask({ type: "rules" });
  if (!rules) return;
  openDialog(word("rules"), () => [
    h("h3", {}, word("house-rules")),
    rules.house_rules.map(({ name, value, about, is_unusual }) =>
      h(
        "details.rule",
        { class: { unusual: is_unusual } },
        h("summary", {}, name, h("b", {}, value)),
        h("p", {}, about),
      ),
    ),
    rules.paragraphs.map((runs) =>
      runs.length === 3 && !runs[0] && !runs[2]
        ? h("h3", {}, runs[1])
        : h(
            "p.prose",
            {},
            runs.map((run, index) => (index % 2 ? h("b", {}, run) : run)),
          ),
    ),
  ]);
}
