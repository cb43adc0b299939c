// Written by `make types` from the models in bot.features.house_rules.app. Do not edit.

export type AskRules = {
  type: "rules";
  press?: string | null;
  option?: string | null;
  text?: string;
  save_as?: string | null;
};

export type RuleChoice = {
  label: string;
  code: string;
  is_chosen: boolean;
};

export type RuleGroup = {
  title: string;
  options: RuleOption[];
};

export type RuleOption = {
  name: string;
  title: string;
  about: string;
  value: string;
  is_unusual: boolean;
  choices: RuleChoice[];
  typed: "number" | "line" | null;
};

export type RulesEditor = {
  length: string;
  presets: RuleChoice[];
  saved: RuleChoice[];
  clock: RuleOption | null;
  groups: RuleGroup[];
  may_change: boolean;
};

export type FromPage =
  | AskRules;
