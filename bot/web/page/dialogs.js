// The sheets that slide up over the table: the menu, the scoresheet and the rules.

import { icon, iconButton } from "./cards.js";
import { h, patch } from "./dom.js";
import { hasSound, switchSound } from "./feedback.js";
import { nameOf } from "./seats.js";
import { ask, number, openTurn, signed, state, word } from "./state.js";
import { backButton } from "./telegram.js";

/** @import {Child} from "./dom.js" */
/** @import {Cell, Layout, Line, RulesView, SheetView} from "./views.js" */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  shown = null;
  backButton(null);
  patch(dialog, null);
});

/** @type {{title: string, body: () => Child} | null} */
let shown = null;

/** @type {{key: string, view: SheetView} | null} Kept, since a finished table soon goes from the server. */
let sheet = null;

export const closeDialog = () => dialog.close();

/**
 * @param {string} title
 * @param {() => Child} body
 */
export function openDialog(title, body) {
  shown = { title, body };
  drawDialog();
  if (dialog.open) dialog.querySelector("button")?.focus();
  else dialog.showModal();
  backButton(closeDialog);
}

export function drawDialog() {
  if (!shown) return;
  const turn = openTurn() !== null && h("span.your-turn", {}, state.own?.play.prompt);
  patch(dialog, [
    h(".dialog-head", {}, h("h2", { id: "dialog-title" }, shown.title), turn, iconButton("close", word("close"), closeDialog)),
    h(".dialog-body", { key: shown.title, tabindex: 0, role: "group", "aria-label": shown.title }, shown.body()),
  ]);
}

/** @param {Layout} layout */
export function openMenu(layout) {
  openDialog(word("menu"), () => {
    const { table, own } = state;
    const isPlaying = own && !own.away && !table.result;
    return h(
      ".menu",
      {},
      item("sheet", word("sheet"), openSheet),
      item("review", word(layout.reviewTitle), layout.openReview),
      item("rules", word("rules"), openRules),
      toggle("sound", word("sound"), hasSound, toggleSound),
      isPlaying && toggle("auto", word("auto-play"), state.hasAutoPlay, toggleAutoPlay),
      isPlaying && table.status === "playing" && item("pause", word("pause"), () => command("pause")),
      isPlaying && item("leave", word("leave"), askToLeave),
    );
  });
}

/**
 * @param {string} name Of the icon.
 * @param {string} label
 * @param {() => void} onclick
 */
const item = (name, label, onclick) => h("button", { key: name, onclick }, icon(name), label);

/**
 * @param {string} name Of the icon.
 * @param {string} label
 * @param {boolean} isOn
 * @param {() => void} onclick
 */
const toggle = (name, label, isOn, onclick) =>
  h("button", { key: name, role: "switch", "aria-checked": String(isOn), onclick }, icon(name), label, h("span.switch"));

async function toggleAutoPlay() {
  const on = !state.hasAutoPlay;
  if ((await ask({ type: "auto_play", on })) !== undefined) state.hasAutoPlay = on;
  drawDialog();
}

function toggleSound() {
  switchSound();
  drawDialog();
}

/** @param {string} type */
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
      h("button.button.danger", { onclick: () => command("leave") }, word("leave")),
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
      h("details.rule", { class: { unusual: is_unusual } }, h("summary", {}, name, h("b", {}, value)), h("p", {}, about)),
    ),
    rules.paragraphs.map((runs) =>
      runs.length === 3 && !runs[0] && !runs[2]
        ? h("h3", {}, runs[1])
        : h("p.prose", {}, runs.map((run, index) => (index % 2 ? h("b", {}, run) : run))),
    ),
  ]);
}

/** Fetch the sheet if it is on show, or the game has ended, and a deal has been scored since. */
export function followSheet() {
  if (shown?.body === drawSheet || state.table.result) loadSheet().then(drawDialog);
}

async function loadSheet() {
  const { id, status, play } = state.table;
  const key = [id, status, play.number, play.to_act.length > 0].join();
  if (sheet?.key === key) return true;
  const view = await ask({ type: "sheet" });
  if (view) sheet = { key, view };
  return Boolean(view);
}

export async function openSheet() {
  if (!(await loadSheet())) return;
  openDialog(word("sheet"), drawSheet);
  dialog.querySelector(".current")?.scrollIntoView({ block: "center" });
}

function drawSheet() {
  if (!sheet) return null;
  const { lines, totals, legend } = sheet.view;
  const { seats, sides } = state.table;
  const current = lines.find((line) => line.kind === "coming") ?? lines.at(-1);
  const best = Math.max(...totals);
  return [
    h(
      "table.sheet",
      { class: { crowded: seats.length > 5, packed: seats.length > 7 } },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, h("span.unseen", {}, word("deal"))), seats.map((_, seat) => h("th", { scope: "col" }, nameOf(seat))))),
      h("tbody", {}, lines.map((line) => drawLine(line, line === current, legend))),
      h(
        "tfoot",
        {},
        h("tr", {}, h("th", { scope: "row" }, word("total")), totals.map((total) => h("td", { class: { best: total === best && !sides.length } }, number(total)))),
      ),
    ),
    sides.map((side) => h("p.side", {}, h("span", {}, namesOf(side.seats)), h("b", {}, number(side.total)))),
    h("p.legend", {}, Object.entries(legend).map(([mark, text]) => h("span", {}, h("i.mark", { class: { [mark]: true } }), text))),
  ];
}

/** @param {number[]} seats */
export const namesOf = (seats) => seats.map((seat, index) => [index > 0 && " + ", nameOf(seat)]);

/**
 * @param {Line} line
 * @param {boolean} isCurrent
 * @param {Record<string, string>} legend
 */
function drawLine({ kind, label, size, note, cells }, isCurrent, legend) {
  /** @param {Cell} cell */
  const drawCell = ({ points, bid, marks }) =>
    h(
      "td",
      { class: { loss: points < 0, ...Object.fromEntries(marks.map((mark) => [mark, true])) } },
      bid && h("span.bid", {}, bid),
      h("span.points", {}, kind === "extra" ? (points ? signed(points) : "") : number(points)),
      marks.map((mark) => h("i.mark", { class: { [mark]: true }, role: "img", "aria-label": legend[mark] })),
    );
  return h(
    "tr",
    { class: { [kind]: true, current: isCurrent } },
    h("th", { scope: "row" }, size === null ? label : [h("small", {}, label), h("b", {}, size)], note && h("em", {}, note)),
    cells.length ? cells.map(drawCell) : state.table.seats.map(() => h("td")),
  );
}
