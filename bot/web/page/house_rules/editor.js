// The house rules of a lobby or a sheet: to read, and for some to change. The bot says what may be chosen.

import { nestDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { chip, field, hint, mainButton } from "../shell/forms.js";
import { page, request, toast, word } from "../shell/page.js";

/** @import {AskRules, RuleChoice, RuleOption, RulesEditor} from "./frames.js" */

/**
 * @param {import("../shell/connection.js").Subscription} subscription Its topic answers `AskRules`.
 * @param {() => string | false} [caution] What a change would do besides.
 * @returns {Promise<(() => void) | undefined>} To call when somebody else may have changed them.
 */
export async function openRules(subscription, caution) {
  /** @type {RulesEditor} */
  let rules = await request(subscription, { type: "rules" });
  if (!rules) return undefined;
  /** @type {Map<string, string>} By option; the name to save them under has none. */
  const typed = new Map();

  /** @param {Omit<AskRules, "type">} change */
  async function send(change) {
    const changed = await request(subscription, { type: "rules", ...change });
    if (!changed) return;
    rules = changed;
    if (Object.keys(change).length) typed.clear();
    if (change.save_as) toast(word("rules-saved"));
    page.draw();
  }

  /** @param {RuleChoice[]} choices */
  const drawChoices = (choices) =>
    h(
      ".chips",
      {},
      choices.map(({ label, code, is_chosen }) =>
        chip(h("bdi", {}, label), is_chosen, () => send({ press: code }), { key: label, means: code }),
      ),
    );

  /**
   * @param {string} option
   * @param {string} label
   * @param {(text: string) => Omit<AskRules, "type">} change
   */
  function drawField(option, label, change) {
    const text = typed.get(option) ?? "";
    const submit = () => text.trim() && send(change(text));
    return h(
      ".with-button",
      {},
      field(label, text, (next) => typed.set(option, next), { submit, maxlength: option ? 2000 : 200 }),
      mainButton(word("save"), submit),
    );
  }

  /** @param {RuleOption} option */
  const drawOption = ({ name, title, value, about, is_unusual, choices, typed: takes }) =>
    h(
      "details.rule",
      { key: name, "data-option": name, class: { unusual: is_unusual }, ontoggle: () => page.draw() },
      h("summary", {}, title, h("b", {}, value)),
      about && h("p", {}, about),
      rules.may_change && [
        choices.length > 0 && drawChoices(choices),
        takes && drawField(name, word("rules-other"), (text) => ({ option: name, text })),
      ],
    );

  nestDialog(word("rules"), () => [
    hint(rules.length),
    rules.may_change && [
      caution?.() && h("p.caution", {}, caution()),
      drawChoices([...rules.presets, ...rules.saved]),
    ],
    rules.clock && drawOption(rules.clock),
    rules.groups.map(({ title, options }) => [h("h3", {}, title), options.map(drawOption)]),
    rules.may_change && [
      h("h3", {}, word("rules-keep")),
      drawField("", word("rules-name"), (text) => ({ save_as: text })),
    ],
  ]);
  return () => send({});
}
