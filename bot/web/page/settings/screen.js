// A person's own settings. They are the same as in the chat, apart from the sound, which is the device's.

import { cardFace } from "../shell/cards.js";
import { closeDialog, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { hasSound, switchSound } from "../shell/feedback.js";
import { chip, field, hint, mainButton } from "../shell/forms.js";
import { listScreen, paddedPanel, panel, row, section } from "../shell/lists.js";
import { page, request, word } from "../shell/page.js";

/** @import {Choice, SetSpeed, SettingsView, SwitchRow} from "../home/frames.js" */

const SAMPLE = ["AS", "KH", "QC", "JD", "TS"];

/**
 * @param {import("../shell/connection.js").Subscription} subscription
 * @returns {import("../shell/router.js").Screen}
 */
export function open(subscription) {
  /** @type {SettingsView | null} */
  let view = null;
  subscription.listen({
    onView(next) {
      view = next;
      page.draw();
    },
  });

  /** @param {import("../home/frames.js").FromPage} change */
  const set = (change) => request(subscription, change);

  /** @param {SwitchRow} setting */
  const drawSetting = ({ name, title, about, is_on }) =>
    switchRow(title, about, is_on, () => set({ type: "switch", name, on: !is_on }));

  function askZone() {
    let typed = "";
    /** @param {string} zone */
    async function choose(zone) {
      if (zone.trim() && (await set({ type: "zone", zone })) !== undefined) closeDialog();
    }
    const submit = () => choose(typed);
    openDialog(word("settings-zone"), () => [
      h(".chips", {}, drawChoices(view?.zones ?? [], choose)),
      h(
        ".with-button",
        {},
        field(word("settings-zone-other"), typed, (text) => (typed = text), { submit, maxlength: 100 }),
        mainButton(word("save"), submit),
      ),
    ]);
  }

  /** @param {SettingsView} view */
  const drawSettings = ({ languages, speeds, speed_title, speed_about, cards, play, chat, zone }) =>
    listScreen(
      { title: word("settings") },
      section(
        word("settings-language"),
        paddedPanel(
          h(
            ".settings-choices",
            {},
            drawChoices(languages, (language) => set({ type: "language", language })),
          ),
        ),
      ),
      section(word("settings-cards"), panel(drawSample(), cards.map(drawSetting))),
      section(
        speed_title,
        paddedPanel(
          h(
            ".settings-choices",
            {},
            drawChoices(speeds, (speed) =>
              set({ type: "speed", speed: /** @type {SetSpeed["speed"]} */ (speed) }),
            ),
            hint(speed_about),
          ),
        ),
      ),
      section(
        word("settings-play"),
        panel(play.map(drawSetting), switchRow(word("sound"), "", hasSound, toggleSound)),
      ),
      section(word("settings-chat"), panel(chat.map(drawSetting))),
      panel(row({ lead: "clock", title: word("settings-zone"), about: zone, onclick: askZone })),
    );

  return { draw: () => view && subscription.endedWith === null && drawSettings(view) };
}

function toggleSound() {
  switchSound();
  page.draw();
}

const drawSample = () =>
  h(
    ".settings-sample",
    { "aria-hidden": "true" },
    SAMPLE.map((card) => cardFace(card, { "data-card": null })),
  );

/**
 * @param {Choice[]} choices
 * @param {(value: string) => void} choose
 */
const drawChoices = (choices, choose) =>
  choices.map(({ value, label, is_chosen }) => chip(label, is_chosen, () => choose(value), { key: value }));

/**
 * @param {string} title
 * @param {string} about
 * @param {boolean} isOn
 * @param {() => void} onclick
 */
const switchRow = (title, about, isOn, onclick) =>
  row({
    key: title,
    role: "switch",
    "aria-checked": String(isOn),
    title,
    about,
    value: h("span.switch"),
    onclick,
  });
