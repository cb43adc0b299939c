// Written by `make types` from the models in bot.features.replay.app. Do not edit.

export type AskDeal = {
  type: "deal";
  number: number;
};

export type CardRow = {
  cards: string[];
  room: number;
  name: string;
};

export type DealView = {
  number: number;
  about: string;
  steps: Step[];
  stage_ends: number[];
};

export type Laid = {
  card: string;
  call: string;
  suit: string | null;
  is_lead: boolean;
  has_won: boolean;
};

export type ListedDeal = {
  number: number;
  about: string;
  points: number | null;
};

export type ReplayView = {
  title: string;
  layout: "hands" | "boards";
  players: Seated[];
  seat: number | null;
  jokers: string[];
  deals: ListedDeal[];
  deal: number;
  step: number;
};

export type SeatAtStep = {
  rows: CardRow[];
  note: string;
  tags: string[];
  discards: string[];
  in_hand: string[];
  laid: Laid | null;
  points: number | null;
};

export type Seated = {
  name: string;
  photo: string;
  is_computer: boolean;
};

export type Step = {
  stage: string;
  said: string[];
  seats: SeatAtStep[];
  mover: number | null;
  fresh: string[];
  spent: string[];
  trump: string | null;
};

export type FromPage =
  | AskDeal;
