// Fines and bonuses: points outside a deal, with a note.

import { closeDialog, leaveDialog, nestDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { chip, field, mainButton, tabs } from "../shell/forms.js";
import { refuse, word } from "../shell/page.js";
import { drawName } from "../shell/players.js";
import { pickPlayer } from "./controls.js";

/** @import {ExtraFrame} from "./frames.js" */
/** @import {Store} from "./store.js" */

const AMOUNTS = ["5", "10", "20", "50", "100"];
const MOST_POINTS = 10_000;
const MOST_NOTE = 40;

class FineForm {
  constructor(points = 0, note = "") {
    /** @type {"fine" | "bonus"} */
    this.kind = points > 0 ? "bonus" : "fine";
    this.amount = points ? String(Math.abs(points)) : "";
    this.note = note;
  }

  /** Null unless the amount is a whole number within the limit. */
  get points() {
    const amount = /^\d+$/.test(this.amount.trim()) ? Number(this.amount) : 0;
    if (amount < 1 || amount > MOST_POINTS) return null;
    return this.kind === "fine" ? -amount : amount;
  }

  /** @param {(points: number, note: string) => void} save */
  drawSave(save) {
    const { points, note } = this;
    const onclick = () => (points === null ? refuse(word("fine-limit")) : save(points, note));
    return mainButton(word("save"), onclick);
  }

  draw() {
    /** @param {string} amount */
    const setAmount = (amount) => (this.amount = amount);
    return [
      tabs(
        [
          ["fine", word("fine")],
          ["bonus", word("bonus")],
        ],
        this.kind,
        (kind) => (this.kind = kind),
      ),
      h(
        ".chips.even",
        {},
        AMOUNTS.map((amount) => chip(amount, amount === this.amount, () => setAmount(amount))),
      ),
      h(
        ".fine-fields",
        {},
        field(word("points"), this.amount, setAmount, { inputmode: "numeric" }),
        field(word("fine-note"), this.note, (note) => (this.note = note), { maxlength: MOST_NOTE }),
      ),
    ];
  }
}

/** @param {Store} store */
export function openFine(store) {
  const form = new FineForm();
  /** @type {number | null} */
  let column = null;

  /** @type {(points: number, note: string) => void} */
  function save(points, note) {
    if (column === null) return refuse(word("pick-player"));
    closeDialog();
    store.enter({ type: "fine", column, points, note });
  }

  nestDialog(word("fine-or-bonus"), () => [
    pickPlayer(store.sheet.columns, column, (player) => (column = player.column)),
    form.draw(),
    h(".buttons", {}, form.drawSave(save)),
  ]);
}

/**
 * @param {Store} store
 * @param {number} key
 * @param {ExtraFrame} fine
 */
export function changeFine(store, key, fine) {
  const form = new FineForm(fine.points, fine.note);
  const player = store.sheet.columns[fine.seat];

  /** @type {(points: number, note: string) => void} */
  function save(points, note) {
    leaveDialog();
    store.enter({ type: "change_fine", key, points, note, saw: fine.points });
  }

  nestDialog(word("fine-or-bonus"), () => [
    h("h3", {}, drawName(player)),
    form.draw(),
    h(
      ".buttons",
      {},
      h("button.button.danger", { onclick: () => save(0, "") }, word("fine-remove")),
      form.drawSave(save),
    ),
  ]);
}
