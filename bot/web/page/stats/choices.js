// What can be chosen on a report: its filters, each with a dialog, and its pages.

import { icon, iconButton } from "../shell/cards.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { chip, field, hint, mainButton } from "../shell/forms.js";
import { request, word } from "../shell/page.js";

/** @import {Filter, FromPage, Option, Options, Pager} from "./frames.js" */
/** @import {Reader} from "./screen.js" */

const MOST_UNSEARCHED = 12;
const MOST_LISTED = 100; // a search finds the rest
const ICONS = {
  game: "dealer",
  mode: "seats",
  period: "calendar",
  club: "people",
  player: "person",
  rival: "auto",
  season: "calendar",
};

/**
 * @param {Filter[]} filters
 * @param {Reader} reader
 */
export const drawFilters = (filters, reader) =>
  h(
    ".filters",
    {},
    filters.map((filter) =>
      h(
        "button.filter",
        {
          key: filter.name,
          "data-filter": filter.name,
          "aria-haspopup": "dialog",
          onclick: () => openFilter(filter, reader),
        },
        icon(ICONS[filter.name]),
        h("span.unseen", {}, `${word(`filter-${filter.name}`)}: `),
        h("bdi.name", {}, filter.label),
      ),
    ),
  );

/**
 * @param {Filter} filter
 * @param {Reader} reader
 */
async function openFilter({ name, options, leads_on }, reader) {
  const { subscription } = reader;
  /** @type {Options | undefined} */
  const offered = options
    ? { options, days: null }
    : await request(subscription, { type: "options", filter: name }, { waits: true });
  if (!offered) return;

  /** @param {Option} option */
  function choose({ key }) {
    closeDialog();
    if (leads_on) reader.follow({ topic: subscription.topic, key });
    else reader.turn(key);
  }
  const body = offered.days
    ? periods(offered.options, offered.days, choose, reader)
    : list(offered.options, choose);
  // Someone who has left the club must not be left with its people.
  openDialog(word(`filter-${name}`), () => (subscription.endedWith ? hint(subscription.endedWith) : body()));
}

/**
 * @param {Option[]} options
 * @param {(option: Option) => void} choose
 */
function list(options, choose) {
  let sought = "";
  const hasSearch = options.length > MOST_UNSEARCHED;
  /** @param {Option} option */
  const drawOption = (option) =>
    h(
      "button.option",
      { key: option.key, "aria-pressed": String(option.is_chosen), onclick: () => choose(option) },
      h(
        "span.list-text",
        {},
        h("b", {}, h("bdi", {}, option.label)),
        option.about && h("small", {}, option.about),
      ),
    );
  return () => {
    const found = options.filter(({ label }) => label.toLowerCase().includes(sought.trim().toLowerCase()));
    return h(
      ".options",
      { class: { searched: hasSearch } },
      hasSearch && field(word("filter-search"), sought, (text) => (sought = text), { maxlength: 64 }),
      found.slice(0, MOST_LISTED).map(drawOption),
      found.length === 0 && hint(word("filter-nobody")),
    );
  };
}

/**
 * @param {Option[]} options
 * @param {[string | null, string | null]} days
 * @param {(option: Option) => void} choose
 * @param {Reader} reader
 */
function periods(options, days, choose, reader) {
  let [first, last] = days.map((day) => day ?? "");
  return () => [
    h(
      ".chips.even.periods",
      {},
      options.map((option) => chip(h("span", {}, option.label), option.is_chosen, () => choose(option))),
    ),
    h(
      ".days",
      {},
      dayField("from", first, (day) => (first = day)),
      dayField("to", last, (day) => (last = day)),
    ),
    showButton(reader, () => ({ type: "days", first, last })),
  ];
}

/**
 * @param {string} day
 * @param {Reader} reader
 */
function openDay(day, reader) {
  openDialog(word("filter-day"), () => [
    h(
      ".days",
      {},
      dayField("day", day, (chosen) => (day = chosen)),
    ),
    showButton(reader, () => ({ type: "day", day })),
  ]);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {(day: string) => void} change
 */
const dayField = (name, value, change) =>
  h(
    "label",
    {},
    word(`filter-${name}`),
    field(word(`filter-${name}`), value, change, { type: "date", max: "9999-12-31" }),
  );

/**
 * The bot reads the days, and says why if it cannot.
 * @param {Reader} reader
 * @param {() => FromPage} asked
 */
function showButton(reader, asked) {
  async function show() {
    // A date that is half typed has no value, and would pass for an open end.
    const fields = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".days input")]);
    if (!fields.every((each) => each.reportValidity())) return;
    const link = await request(reader.subscription, asked(), { waits: true });
    if (!link) return;
    closeDialog();
    reader.turn(link.key);
  }
  return h(".buttons", {}, mainButton(word("filter-show"), show));
}

/**
 * @param {Pager} pager
 * @param {Reader} reader
 */
export function drawPager(pager, reader) {
  const { label, day } = pager;
  /** @param {"first" | "before" | "after" | "last"} name */
  function turn(name) {
    const key = pager[name];
    const props = { key: name, class: { [name]: true }, disabled: !key };
    return iconButton(
      ["first", "last"].includes(name) ? "skip" : "back",
      word(`turn-${name}`),
      () => key && reader.turn(key),
      props,
    );
  }
  const middle = day
    ? h("button", { "aria-haspopup": "dialog", onclick: () => openDay(day, reader) }, icon("calendar"), label)
    : h("p", {}, label);
  return h(".pager", {}, !day && turn("first"), turn("before"), middle, turn("after"), !day && turn("last"));
}
