// A lobby: who sits at the table, the rules, and Start.

import { openRules } from "../house_rules/editor.js";
import { iconButton } from "../shell/cards.js";
import { closeDialog, dialogTitle, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { chip, hint, mainButton } from "../shell/forms.js";
import { listScreen, paddedPanel, panel, row, section } from "../shell/lists.js";
import { page, refuse, request, word } from "../shell/page.js";
import { avatar, drawName } from "../shell/players.js";
import { back, preload, replaceScreen } from "../shell/router.js";
import { leaveFor, openLink } from "../shell/telegram.js";

/** @import {Subscription} from "../shell/connection.js" */
/** @import {FromPage, LobbyDealt, LobbySeat, LobbyView, RuleChoice, SetLevel} from "../tables/frames.js" */

/**
 * @param {Subscription} subscription
 * @returns {import("../shell/router.js").Screen}
 */
export function open(subscription) {
  const lobby = new Lobby(subscription);
  subscription.listen({ onView: (view) => lobby.take(view), onEnd: () => lobby.end() });
  return { draw: () => subscription.endedWith === null && lobby.draw() };
}

class Lobby {
  /** @param {Subscription} subscription */
  constructor(subscription) {
    this.subscription = subscription;
    /** @type {LobbyView | null} */
    this.view = null;
    /** @type {(() => void) | undefined} */
    this.refreshEditor = undefined;
    this.isLeaving = false;
  }

  /** @param {LobbyView | LobbyDealt} view */
  take(view) {
    if (view.kind === "dealt") return replaceScreen("table", this.subscription.key);
    this.view = view;
    page.draw();
    if (dialogTitle() === word("rules")) this.refreshEditor?.();
    preload("table"); // so that the cards follow Start at once
  }

  end() {
    closeDialog();
    if (this.isLeaving) back();
  }

  /** @param {FromPage | import("../house_rules/frames.js").AskRules} data */
  ask(data) {
    return request(this.subscription, data);
  }

  async join() {
    const detour = await this.ask({ type: "join" });
    if (detour) leaveFor(detour.link);
  }

  /** With the seat may go the lobby, or the right to see it. That is no refusal. */
  async leave() {
    this.isLeaving = true;
    try {
      await this.subscription.ask({ type: "leave" });
      back();
    } catch (refusal) {
      if (this.subscription.endedWith === null) refuse(/** @type {Error} */ (refusal).message);
    }
    this.isLeaving = false;
  }

  draw() {
    const { view } = this;
    if (!view) return null;
    const isSeated = view.seats.some((seat) => seat.is_own);
    const mayJoin = !isSeated && view.has_free_seat;
    const start = word(view.can_start ? "lobby-start" : "lobby-too-few");
    const foot = [
      mayJoin && mainButton(word("lobby-join"), () => this.join(), { key: "join" }),
      view.has_say && mainButton(start, () => this.ask({ type: "start" }), { disabled: !view.can_start }),
    ];
    return listScreen(
      {
        title: view.title,
        about: h("bdi", {}, view.about),
        action: isSeated && iconButton("leave", word("leave"), () => this.leave()),
        foot: foot.some(Boolean) && foot,
      },
      view.plays_on && paddedPanel(view.plays_on),
      view.invitation && drawInvitation(view.invitation),
      section(view.players, this.drawSeats(view), isSeated && view.sides.length > 0 && this.drawSides(view)),
      section(word("rules"), this.drawRules(view)),
    );
  }

  /**
   * @private
   * @param {LobbyView} view
   */
  drawSeats(view) {
    const { seats, may_set_up, has_free_seat, is_solo } = view;
    return panel(
      seats.map((_, index) => this.drawSeat(view, index)),
      may_set_up &&
        has_free_seat &&
        row({
          key: "computer",
          role: "button",
          lead: "plus",
          title: word("lobby-computer"),
          onclick: () => this.ask({ type: "add_computer" }),
        }),
      is_solo &&
        row({
          key: "invite",
          role: "button",
          lead: "people",
          title: word("lobby-invite"),
          about: word("lobby-invite-about"),
          onclick: () => this.ask({ type: "invite" }),
        }),
    );
  }

  /**
   * @private
   * @param {LobbyView} view
   * @param {number} index
   */
  drawSeat({ seats, levels, sides, may_set_up, may_remove }, index) {
    const player = seats[index];
    const { seat, name, level, side, is_own, is_host } = player;
    const order = /** @type {SetLevel["level"][]} */ (Object.keys(levels));
    const next = level && order[(order.indexOf(level) + 1) % order.length];
    const remove = () =>
      level
        ? this.ask({ type: "remove_computer", seat, seats_seen: seats.length })
        : this.askToRemove(player);
    const notes = [
      is_own && word("lobby-you"),
      is_host && word("lobby-host"),
      level && !may_set_up && levels[level],
      side !== null && sides[side],
    ];
    return row({
      key: name,
      class: { "lobby-seat": true, [`lobby-side-${side}`]: side !== null },
      lead: avatar(seats, index),
      title: drawName(player),
      about: notes.filter(Boolean).join(" · "),
      value: [
        may_set_up &&
          next &&
          h(
            "button.chip",
            {
              "aria-label": `${name}: ${levels[level]}`,
              onclick: () => this.ask({ type: "level", seat, level: next }),
            },
            levels[level],
          ),
        (level ? may_set_up : may_remove && !is_own) &&
          iconButton("close", `${word("lobby-remove")}: ${name}`, remove),
      ],
    });
  }

  /**
   * @private
   * @param {LobbySeat} player
   */
  askToRemove({ seat, name, checksum }) {
    const remove = () => {
      closeDialog();
      this.ask({ type: "remove_person", seat, checksum });
    };
    openDialog(`${word("lobby-remove")}: ${name}`, () => [
      h("p", {}, word("lobby-remove-question")),
      h(
        ".buttons",
        {},
        h("button.button", { onclick: closeDialog }, word("cancel")),
        h("button.button.danger", { onclick: remove }, word("lobby-remove")),
      ),
    ]);
  }

  /**
   * @private
   * @param {LobbyView} view
   */
  drawSides({ sides, seats }) {
    const own = seats.find((seat) => seat.is_own)?.side;
    return paddedPanel(
      h(
        ".chips.even",
        {},
        sides.map((title, side) =>
          chip(title, side === own, () => this.ask({ type: "side", side }), { key: side }),
        ),
        h("button.chip", { onclick: () => this.ask({ type: "draw_sides" }) }, word("lobby-draw")),
      ),
    );
  }

  /**
   * @private
   * @param {LobbyView} view
   */
  drawRules({ presets, clocks, clock, summary, length, differences, may_set_up }) {
    /** @param {RuleChoice[]} choices */
    const drawChoices = (choices) =>
      choices.map(({ label, code, is_chosen }) =>
        chip(label, is_chosen, () => this.ask({ type: "rules", press: code }), { key: label, means: code }),
      );
    const edit = async () => {
      this.refreshEditor = await openRules(this.subscription);
    };
    return panel(
      h(
        ".lobby-rules",
        {},
        may_set_up && h(".chips.even", {}, drawChoices(presets)),
        h("p", {}, length),
        hint(summary),
        h("p", {}, `${word("lobby-clock")}: ${clock}`),
        may_set_up && h(".tabs", {}, drawChoices(clocks)),
      ),
      row({
        lead: "rules",
        title: word("lobby-all-rules"),
        about: differences.join(" · ") || word("lobby-usual"),
        onclick: edit,
      }),
    );
  }
}

/** @param {string} link */
const drawInvitation = (link) =>
  paddedPanel(
    h(
      ".lobby-invitation",
      {},
      h("b", {}, word("lobby-link")),
      h("p", {}, link),
      mainButton(word("lobby-send"), () =>
        openLink(`https://t.me/share/url?url=${encodeURIComponent(link)}`),
      ),
    ),
  );
