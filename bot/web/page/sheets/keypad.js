// The question and the keys of a trick deal. A number keeps its place for the whole game.

import { icon, iconButton } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { word } from "../shell/page.js";

/** @import {Store} from "./store.js" */
/** @import {TrickPad} from "./trick_deal.js" */

const MOST_IN_A_ROW = 7;

/** @param {Store} store */
export function keypadSize({ deals }) {
  const keys = 1 + Math.max(...deals.map(({ cards }) => cards ?? 0));
  const rows = Math.ceil(keys / MOST_IN_A_ROW);
  return { keys, rows, columns: Math.ceil(keys / rows) };
}

/** @param {Store} store */
export const drawUndo = (store) =>
  iconButton("clear", word("pad-undo"), () => store.undo(), {
    disabled: !store.canUndo,
    means: store.news,
    "data-undo": true,
  });

/** @param {TrickPad} pad */
export function drawPrompt(pad) {
  const { store, now, question, isAsking } = pad;
  const { step, seat } = question;
  const marks = {
    "data-asking": seat,
    "data-deal": now.deal.number,
    "data-step": step === "bids" ? step : "tricks",
  };
  const asking = pad.isKeeping ? `pad-ask-${step}` : isAsking ? "pad-ask-own" : "pad-is-bidding";
  const words =
    isAsking || step === "bids"
      ? [h("b.name", { key: seat }, store.sheet.columns[seat].name), h("span", {}, word(asking))]
      : h("span", {}, word("pad-playing"));
  return h(
    ".pad-prompt",
    { class: { idle: !isAsking } },
    pad.isKeeping && drawUndo(store),
    h("p.pad-question", { ...marks, "aria-live": "polite" }, words),
    isAsking && drawShortcuts(pad),
  );
}

/** @param {TrickPad} pad */
function drawShortcuts(pad) {
  const { now, question, store } = pad;
  const { step, seat } = question;
  const means = `${pad.aim} ${store.news}`;
  const isWritten = now.at(step, seat) !== null;
  const forced = isWritten ? [] : pad.forced;
  const made = step === "taken" ? now.othersMadeIt() : [];
  const isBlind = Boolean(now.at("blind", seat));

  const blind =
    step === "bids" &&
    now.deal.flag &&
    h(
      "button.button.pad-tick",
      { "aria-pressed": String(isBlind), means: pad.aim, onclick: () => pad.tick(!isBlind) },
      icon("blind"),
      word("blind"),
    );
  /** @type {(key: string, onclick: () => void, props?: object) => import("../shell/dom.js").Child} */
  const button = (key, onclick, props) => h("button.button", { key, means, onclick, ...props }, word(key));
  const primary = { class: { primary: true } };
  if (isWritten) return [blind, button("pad-erase", () => pad.write([{ step, seat, value: null }]))];
  if (forced.length)
    return [blind, button("pad-confirm", () => pad.write(forced), { ...primary, "data-enter": "confirm" })];
  if (made.length) {
    const key = made.length === now.deal.order.length ? "pad-all-made" : "pad-others-made";
    return button(key, () => pad.write(made), { ...primary, "data-rest": "made" });
  }
  return step === "taken" && now.hasBids ? h("p.pad-hint", {}, word("pad-rest-hint")) : blind;
}

/** @param {TrickPad} pad */
export function drawKeys(pad) {
  const { now, question, store } = pad;
  const { step, seat } = question;
  const { keys, columns } = keypadSize(store);
  const least =
    step === "taken" && now.missing(step).every((each) => each === seat) ? now.most(step, seat) : 0;
  const drawn = Array.from({ length: keys }, (_, value) => {
    const isPossible = pad.isAsking && value >= least && value <= now.most(step, seat);
    const isBarred = isPossible && Boolean(pad.whyBarred(value));
    const props = {
      key: value,
      "data-enter": isPossible && !isBarred && String(value),
      "data-move": isPossible && !isBarred && String(value),
      disabled: !isPossible,
      title: isBarred && word("pad-barred"),
      class: { barred: isBarred, made: isPossible && step === "taken" && value === now.at("bids", seat) },
      means: pad.aim,
      onclick: () => pad.enter({ step, seat, value }),
    };
    return h("button.pad-key", props, value);
  });
  return h(".pad-keys", { vars: { columns } }, drawn);
}
