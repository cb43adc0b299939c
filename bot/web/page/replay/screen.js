// A finished deal with every card face up. The whole deal comes at once, so stepping needs no connection.

import { iconButton, suitSign } from "../shell/cards.js";
import { closeDialog, dialogTitle, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { feel } from "../shell/feedback.js";
import { page, request, signed, word } from "../shell/page.js";
import { back, canGoBack } from "../shell/router.js";
import { drawSeats } from "./seats.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Screen} from "../shell/router.js" */
/** @import {DealView, ReplayView} from "./frames.js" */

const PLAYING_MS = 1100;

const SIGNS = {
  "stage-back": "M11 6l-6 6 6 6m8-12-6 6 6 6",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  "stage-on": "M13 6l6 6-6 6M5 6l6 6-6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14m8-14v14",
};

/**
 * @param {Subscription} subscription
 * @returns {Screen}
 */
export function open(subscription) {
  /** @type {ReplayView | null} */
  let game = null;
  /** @type {DealView | null} */
  let deal = null;
  let step = 0;
  let wanted = 0; // the deal last asked for, which may be on its way
  let isArriving = false; // whether the step was reached from the one before, so that its cards fly
  let player = 0; // the timer, while the deal plays by itself

  subscription.listen({
    /** @param {ReplayView} view It comes again after a lost connection, which must not lose the place. */
    onView(view) {
      const isFirst = game === null;
      game = view;
      if (isFirst) load(view.deal, view.step);
    },
  });
  addEventListener("keydown", onKey);

  /**
   * @param {number} number
   * @param {number} at
   */
  async function load(number, at = 0) {
    pause();
    wanted = number;
    /** @type {DealView | undefined} */
    const loaded = await request(subscription, { type: "deal", number }, { waits: true });
    if (wanted !== number) return;
    if (loaded) [deal, step, isArriving] = [loaded, Math.min(at, loaded.steps.length - 1), false];
    wanted = deal?.number ?? 0;
    page.draw();
  }

  /** @param {number} to */
  function show(to) {
    if (!deal?.steps[to]) return page.draw();
    isArriving = to === step + 1;
    step = to;
    if (isArriving && deal.steps[to].fresh.length) feel("card");
    if (step === deal.steps.length - 1) pause();
    page.draw();
    document.querySelector(".replay .mover")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} to */
  function go(to) {
    pause();
    show(to);
  }

  /** @param {number} way 1 or −1. */
  function stride(way) {
    const ends = (deal?.stage_ends ?? []).filter((end) => Math.sign(end - step) === way);
    go(ends[way > 0 ? 0 : ends.length - 1] ?? step);
  }

  function pause() {
    clearInterval(player);
    player = 0;
  }

  function playOrPause() {
    if (player) return go(step);
    player = setInterval(() => show(step + 1), PLAYING_MS);
    show(deal?.steps[step + 1] ? step + 1 : 0);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way || event.altKey || dialogTitle()) return;
    event.preventDefault();
    if (event.shiftKey) stride(way);
    else go(step + way);
  }

  /** @param {ReplayView} game */
  function openDeals({ deals }) {
    go(step);
    /** @param {number} number */
    function pick(number) {
      closeDialog();
      load(number);
    }
    openDialog(word("replay-deals"), () =>
      h(
        ".replay-deals",
        {},
        deals.map(({ number, about, points }) =>
          h(
            "button",
            { "aria-current": number === wanted && "true", onclick: () => pick(number) },
            h("b", {}, number),
            h("span", {}, about),
            points !== null && h("i", { class: { lost: points < 0 } }, signed(points)),
          ),
        ),
      ),
    );
  }

  /**
   * @param {ReplayView} game
   * @param {DealView} deal
   */
  function drawHeader(game, deal) {
    /**
     * @param {"back" | "on"} sign
     * @param {number} way
     * @param {string} label
     */
    function neighbour(sign, way, label) {
      const next = game.deals[game.deals.findIndex(({ number }) => number === wanted) + way];
      return key(sign, word(label), () => load(next.number), !next);
    }
    return h(
      "header",
      {},
      canGoBack() && iconButton("close", word("close"), back),
      h(
        ".heading",
        {},
        h("h1", {}, h("span.unseen", {}, `${word("replay")}. `), `${word("deal")} ${deal.number}`),
        h("p", {}, deal.about),
      ),
      game.deals.length > 1 && [
        neighbour("back", -1, "replay-earlier"),
        iconButton("log", word("replay-deals"), () => openDeals(game)),
        neighbour("on", 1, "replay-later"),
      ],
    );
  }

  /**
   * @param {ReplayView} game
   * @param {number} last
   */
  const drawControls = ({ layout }, last) =>
    h(
      ".replay-controls",
      {},
      h("input", {
        type: "range",
        min: 0,
        max: last,
        value: String(step),
        "aria-label": word("replay-step"),
        oninput: (/** @type {Event} */ { target }) =>
          go(/** @type {HTMLInputElement} */ (target).valueAsNumber),
      }),
      key("stage-back", word(`replay-${layout}-back`), () => stride(-1)),
      key("back", word("replay-back"), () => go(step - 1)),
      key(player ? "pause" : "play", word(player ? "pause" : "replay-play"), playOrPause),
      key("on", word("replay-on"), () => go(step + 1)),
      key("stage-on", word(`replay-${layout}-on`), () => stride(1)),
    );

  function draw() {
    if (!game || !deal || subscription.endedWith) return null;
    const shown = deal.steps[step];
    return [
      drawHeader(game, deal),
      h(
        "main.felt.replay",
        { "data-step": String(step) },
        drawSeats(game, shown, isArriving),
        h(
          ".replay-said",
          { role: "status" },
          h("h2", {}, shown.stage, shown.trump && h("span", {}, word("trump"), suitSign(shown.trump))),
          shown.said.map((line) => h("p", {}, line)),
        ),
        deal.steps.length > 1 && drawControls(game, deal.steps.length - 1),
      ),
    ];
  }

  function close() {
    pause();
    removeEventListener("keydown", onKey);
  }

  return { draw, close };
}

/**
 * @param {keyof typeof SIGNS} sign
 * @param {string} label
 * @param {() => void} onclick
 */
const key = (sign, label, onclick, disabled = false) =>
  h(
    "button.icon-button",
    { "data-key": sign, "aria-label": label, title: label, disabled, onclick },
    h("svg.icon.outlined", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: SIGNS[sign] })),
  );
