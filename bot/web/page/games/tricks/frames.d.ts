// Written by `make types` from the models in bot.games.tricks.app. Do not edit.

export type Bidder = {
  bid: number | null;
  taken: number;
  holds: number;
  standing: "short" | "lost" | "made" | "over" | null;
  need: string;
};

export type Calls = {
  high: Choice[];
  low: Choice[];
  face_value: Choice | null;
  as_ranks: string;
};

export type Choice = {
  move: string;
  label: string;
  suit: string | null;
  barred: string;
};

export type ClothView = {
  layout: string;
  number: number;
  deals: number;
  dealer: number;
  to_act: number[];
  prompt: string;
  news: string[];
  phase: "naming" | "bidding" | "playing" | "done";
  cards: number;
  kind: string;
  trump: string | null;
  trump_words: string;
  turned: string | null;
  is_joker_turned: boolean;
  balance: string;
  bidders: Bidder[];
  blind: number[];
  blind_multiplier: number | null;
  on_course: number[];
  scored: number[];
  tricks_played: number;
  trick: TrickView;
  last_trick: TrickView | null;
};

export type HandView = {
  prompt: string;
  cards: string[];
  jokers: string[];
  face_down: number;
  may_look: boolean;
  foreheads: (string | null)[];
  choices: Choice[];
  playable: string[] | null;
  barred: string;
  calls: Record<string, Calls>;
};

export type PastTricks = {
  last_trick: TrickView;
  own_tricks: TrickView[];
};

export type Played = {
  seat: number;
  card: string;
  call: string;
  suit: string | null;
};

export type TrickView = {
  plays: Played[];
  best: number | null;
};
