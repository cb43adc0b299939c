// Home: a new game, one's own games, and the doors to everything else.

import { cardFace, icon, iconButton } from "../shell/cards.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { mainButton, tabs } from "../shell/forms.js";
import { listScreen, panel, row, section, tile, tiles } from "../shell/lists.js";
import { page, request, word } from "../shell/page.js";
import { openScreen } from "../shell/router.js";
import { leaveFor } from "../shell/telegram.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {Door, GameRow, HomeView, NotYet, Offer, Opened, OpenGame, Place} from "./frames.js" */

const HURRY_SECONDS = 60;
/** @type {OpenGame["company"][]} */
const COMPANIES = ["computers", "friends", "real-cards"];
/** @type {Record<string, string[]>} The cards that stand for a game. One figure each, since figures are slow to draw. */
const EMBLEMS = { raspisnoy: ["7S", "AH", "KS"], joker: ["TC", "AD", "X1"], chinese: ["AS", "AC", "QH"] };
const ANY_GAME = ["AC", "AD", "AS"];

let company = COMPANIES[0];
let viewAt = 0;

/**
 * @param {Subscription} subscription
 * @returns {import("../shell/router.js").Screen}
 */
export function open(subscription) {
  /** @type {HomeView | null} */
  let view = null;
  subscription.listen({
    onView(next) {
      [view, viewAt] = [next, performance.now()];
      page.draw();
    },
  });
  const ticking = setInterval(() => view?.games.some((game) => game.is_clock_running) && page.draw(), 1000);
  return {
    draw: () => view && subscription.endedWith === null && drawHome(subscription, view),
    close: () => clearInterval(ticking),
  };
}

/**
 * @param {Subscription} subscription
 * @param {HomeView} view
 */
function drawHome(subscription, { greeting, offers, games, lesson, is_newcomer, doors }) {
  const settings = iconButton("settings", word("settings"), () => openScreen("settings"));
  return listScreen(
    { title: document.title, about: greeting, action: settings },
    drawOffers(subscription, offers),
    is_newcomer && lesson && h(".home-welcome", {}, panel(doorRow(lesson))),
    games.length > 0 && section(word("home-games"), panel(games.map(drawGame))),
    doors.own.length > 0 && tiles(doors.own.map(doorTile)),
    doors.clubs.length > 0 && section(word("home-clubs"), panel(doors.clubs.map(doorRow))),
    !is_newcomer && lesson && panel(doorRow(lesson)),
  );
}

/** @param {Place} place */
function goTo({ topic, key, link }) {
  if (link) leaveFor(link);
  else openScreen(topic, key);
}

/** @param {string} game */
const emblem = (game) =>
  h(
    "span.home-fan",
    { "aria-hidden": "true" },
    (EMBLEMS[game] ?? ANY_GAME).map((card) => cardFace(card, { "data-card": null })),
  );

/**
 * @param {Subscription} subscription
 * @param {Offer[]} offers
 */
function drawOffers(subscription, offers) {
  /** @param {Offer} offer */
  const drawOffer = ({ game, title }) =>
    h(
      "button.home-offer",
      { key: game, onclick: () => begin(subscription, { type: "open", game, company }) },
      emblem(game),
      h("b", {}, title),
    );
  return h(
    "section.home-table",
    { "aria-label": word("home-new") },
    tabs(
      COMPANIES.map((each) => [each, word(`home-${each}`)]),
      company,
      (chosen) => (company = chosen),
    ),
    h(".home-offers", {}, offers.filter(({ companies }) => companies.includes(company)).map(drawOffer)),
  );
}

/**
 * @param {Subscription} subscription
 * @param {OpenGame} wanted
 */
async function begin(subscription, wanted) {
  /** @type {Opened | NotYet | undefined} */
  const answer = await request(subscription, wanted);
  if (answer?.kind === "opened") goTo(answer.place);
  if (answer?.kind !== "not-yet") return;
  function giveUp() {
    closeDialog();
    begin(subscription, { ...wanted, giving_up: /** @type {NotYet} */ (answer).may_give_up });
  }
  openDialog(word("home-new"), () => [
    h("p", {}, answer.text),
    h(
      ".buttons.home-answers",
      {},
      mainButton(answer.label, () => goTo(answer.place)),
      answer.may_give_up !== null && h("button.button", { onclick: giveUp }, word("home-give-up")),
    ),
  ]);
}

/** @param {GameRow} game */
function drawGame(game) {
  const { id, kind, state, title, about, progress, place } = game;
  const left = secondsLeft(game);
  // The time is no part of the label, or the row would take no tap for half of every second.
  const detail = h("small.home-detail", {
    "data-text": left === null ? progress : timeWords(left),
    class: { hurry: left !== null && left < HURRY_SECONDS },
  });
  return row({
    key: id,
    "data-game": id,
    lead: h("span.list-icon.home-emblem", {}, kind === "sheet" ? icon("sheet") : emblem(game.game)),
    title,
    about: about && h("bdi.name", {}, about),
    value: [
      h("span.home-state", { class: { awaited: state === "your-turn" } }, word(`home-${state}`)),
      detail,
    ],
    means: place.topic,
    onclick: () => goTo(place),
  });
}

/** @param {GameRow} game */
function secondsLeft({ seconds_left, is_clock_running }) {
  if (seconds_left === null || !is_clock_running) return seconds_left;
  return Math.max(0, seconds_left - Math.floor((performance.now() - viewAt) / 1000));
}

/** @param {number} seconds */
function timeWords(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours) return `${hours} ${word("home-hours")}${minutes ? ` ${minutes} ${word("home-minutes")}` : ""}`;
  if (minutes >= 10) return `${minutes} ${word("home-minutes")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Door} door */
const entry = ({ icon: lead, title, about, place }) => ({
  key: place.topic + place.key,
  lead,
  title: h("bdi", {}, title),
  about,
  onclick: () => goTo(place),
});

/** @param {Door} door */
const doorRow = (door) => row(entry(door));

/** @param {Door} door */
const doorTile = (door) => tile({ ...entry(door), "data-badge": door.badge || null });
