// Setting a sheet up: the game, then its rules and who sits where.

import { icon, iconButton, SUITS } from "../shell/cards.js";
import { h } from "../shell/dom.js";
import { field, hint, mainButton } from "../shell/forms.js";
import { page, refuse, request, word } from "../shell/page.js";
import { drawName } from "../shell/players.js";
import { openScreen, skipOnBack } from "../shell/router.js";
import { dealerMark, MOST_LETTERS, numberedChip } from "./controls.js";
import { openRules } from "./rules.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {GameChoice, Setup, SharedSheet} from "./frames.js" */
/** @import {Store} from "./store.js" */

/** @param {string} key Of a sheet that Back should not leave for another. */
export async function goOnTo(key) {
  await openScreen("sheet", key);
  skipOnBack("sheet");
  page.draw();
}

/**
 * @param {Subscription} subscription
 * @param {GameChoice} choice
 */
export function drawChoice(subscription, { games, open_sheet }) {
  /** @param {string} game */
  async function choose(game) {
    const opened = await request(subscription, { type: "open", game });
    if (opened) await openScreen("sheet", opened.key);
  }
  const offered = Object.entries(games).map(([game, title], index) =>
    h(
      "button.game-choice",
      { key: game, onclick: () => choose(game) },
      icon(SUITS[index % SUITS.length]),
      title,
    ),
  );
  return [
    h("header", {}, h(".heading", {}, h("h1", {}, word("setup-title")))),
    h(
      "main.felt.setup.choosing",
      {},
      h("h2", {}, word(open_sheet ? "setup-already-open" : "setup-which-game")),
      open_sheet ? mainButton(word("setup-carry-on"), () => goOnTo(open_sheet)) : offered,
      hint(word(open_sheet ? "setup-finish-first" : "setup-about")),
    ),
  ];
}

/**
 * @param {string} a
 * @param {string} b
 */
const isSameName = (a, b) => a.toLowerCase() === b.toLowerCase();

/** The names are the page's own until Start, apart from those who join in the chat. */
export class Seating {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    /** @type {string[]} */
    this.seated = [];
    /** @type {string[]} Typed here, or joined in the chat. */
    this.added = [];
    this.typed = "";
  }

  /** @param {SharedSheet} sheet */
  follow({ status, columns }) {
    if (status !== "setup") return;
    for (const { name } of columns) if (!this.added.includes(name)) this.add(name);
  }

  draw() {
    const { sheet, own } = this.store;
    const names = own.setup ? this.seated : sheet.columns.map(({ name }) => name);
    return h(
      "main.felt.setup",
      {},
      h(
        "button.setup-rules",
        { onclick: () => openRules(this.store) },
        icon("rules"),
        h("span", {}, h("b", {}, word("rules")), h("small", {}, sheet.rules)),
      ),
      drawOrder(names, word(own.setup ? "setup-tap-names" : "setup-waiting")),
      own.setup ? this.drawForm(own.setup) : names.length > 0 && hint(word("setup-waiting")),
    );
  }

  /**
   * @private
   * @param {Setup} setup
   */
  drawForm(setup) {
    const { least, most, last_time, in_pairs } = setup;
    const { seated } = this;
    const fits = (/** @type {string[]} */ names) => names.length >= least && names.length <= most;
    const submit = () => this.addTyped(setup);
    const seatAgain = () => {
      this.seated = [...last_time];
      page.draw();
    };
    return [
      h(
        ".with-button",
        {},
        field(word("setup-guest"), this.typed, (text) => (this.typed = text), { submit, maxlength: 200 }),
        iconButton("plus", word("setup-add"), submit),
      ),
      h(
        ".setup-roster",
        {},
        fits(last_time) &&
          h(
            "button.setup-again",
            { onclick: seatAgain },
            h("b", {}, word("setup-last-time")),
            h("small", {}, last_time.join(", ")),
          ),
        h(
          ".chips",
          {},
          this.offered(setup).map((name) =>
            numberedChip(name, seated.indexOf(name), () => this.toggle(name)),
          ),
        ),
      ),
      in_pairs && hint(word("setup-pairs")),
      mainButton(
        fits(seated) ? word("setup-start") : `${word("setup-players")}: ${range(least, most)}`,
        () => this.start(setup),
        { disabled: !fits(seated) },
      ),
    ];
  }

  /**
   * @private
   * @param {Setup} setup
   */
  offered({ own_name, roster, last_time }) {
    const known = [own_name, ...roster, ...last_time].filter(Boolean);
    return [...new Set([...this.added.filter((name) => !known.includes(name)), ...known])];
  }

  /**
   * @private
   * @param {string} name
   */
  add(name) {
    this.added.push(name);
    if (!this.seated.includes(name)) this.seated.push(name);
  }

  /**
   * @private
   * @param {Setup} setup
   */
  addTyped(setup) {
    const names = this.typed.split(/[,;]/).flatMap((name) => name.trim().replace(/\s+/g, " ") || []);
    if (names.some((name) => [...name].length > MOST_LETTERS)) return refuse(word("setup-long-name"));
    if (
      names.some((name, at) => [...this.seated, ...names.slice(0, at)].some((each) => isSameName(each, name)))
    )
      return refuse(word("setup-namesake"));
    for (const name of names) this.add(this.offered(setup).find((each) => isSameName(each, name)) ?? name);
    this.typed = "";
    page.draw();
  }

  /**
   * @private
   * @param {string} name
   */
  toggle(name) {
    const { seated } = this;
    this.seated = seated.includes(name) ? seated.filter((each) => each !== name) : [...seated, name];
  }

  /**
   * @private
   * @param {Setup} setup
   */
  async start(setup) {
    // A name left in the box would be left off the sheet, or deal first unnoticed.
    if (this.typed.trim()) return this.addTyped(setup);
    const { sheet, subscription } = this.store;
    const seat = this.seated.indexOf(setup.own_name);
    // In a club's roster that name is either theirs already, or a namesake's with games of their own.
    const isTheirs = seat >= 0 && !(sheet.is_in_group && setup.roster.includes(setup.own_name));
    const start = { type: "start", names: this.seated, own_seat: isTheirs ? seat : null };
    if ((await request(subscription, start)) !== undefined) skipOnBack("sheet");
    page.draw();
  }
}

/**
 * @param {number} least
 * @param {number} most
 */
const range = (least, most) => (least === most ? least : `${least}–${most}`);

/**
 * @param {string[]} names
 * @param {string} ifNone
 */
function drawOrder(names, ifNone) {
  const seats = names.map((name, at) =>
    h(
      "li",
      { key: name },
      h("small", {}, at + 1),
      drawName({ name }),
      at === names.length - 1 && dealerMark(),
    ),
  );
  return h(
    ".setup-order",
    { tabindex: 0, role: "group", "aria-label": word("setup-players"), class: { many: names.length > 6 } },
    names.length > 0 ? h("ol", {}, seats) : hint(ifNone),
  );
}
