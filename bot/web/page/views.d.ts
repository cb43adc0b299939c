// The shapes of bot/web_views/, for the type checker.

import type { Child } from "./dom.js";

export type Clock = { limit: number; spent: number; since: number | null };
export type Seat = {
  name: string;
  total: number;
  is_computer: boolean;
  is_away: boolean;
};
export type Place = { place: number; seats: number[]; total: number };
export type Result = { title: string; places: Place[]; debts: string[]; departures: string[] };
export type PublicPlay = {
  layout: string;
  number: number;
  deals: number;
  dealer: number;
  to_act: number[];
  prompt: string;
};
export type SharedView = {
  id: number;
  title: string;
  status: string;
  has_hints: boolean;
  is_in_tournament: boolean;
  seats: Seat[];
  clocks: Partial<Record<number, Clock>>;
  overdue_turns: Record<number, number>;
  sides: Place[];
  play: PublicPlay;
  result: Result | null;
};
export type OwnView = {
  seat: number;
  turn: number | null;
  away: string;
  has_missed: boolean;
  review_link: string;
  play: { prompt: string };
};

export type Cell = { points: number; bid: string; marks: string[] };
export type Line = { kind: string; label: string; size: number | null; note: string; cells: Cell[] };
export type SheetView = { lines: Line[]; totals: number[]; legend: Record<string, string> };
export type HouseRule = { name: string; value: string; about: string; is_unusual: boolean };
export type RulesView = { house_rules: HouseRule[]; paragraphs: string[][] };

export type Mistake = { deal: number; loss: string; played: string; better: string; is_shared: boolean };
export type ReviewView = {
  mistakes: Mistake[];
  remark: string;
  may_share: boolean;
  figures: Record<string, string>;
};
export type PictureView = { address: string; description: string };

export type Played = { seat: number; card: string; call: string; suit: string | null };
export type TrickView = { plays: Played[]; best: number | null };
export type Bidder = {
  bid: number | null;
  taken: number;
  holds: number;
  standing: string | null;
  need: string;
};
export type ClothView = PublicPlay & {
  phase: string;
  cards: number;
  kind: string;
  trump: string | null;
  trump_words: string;
  turned: string | null;
  is_joker_turned: boolean;
  balance: string;
  bidders: Bidder[];
  blind: number[];
  on_course: number[];
  scored: number[];
  tricks_played: number;
  trick: TrickView;
  last_trick: TrickView | null;
  news: string[];
};
export type Choice = { move: string; label: string; suit: string | null; barred: string };
export type Calls = { high: Choice[]; low: Choice[]; face_value: Choice | null; as_ranks: string };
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
export type PastTricks = { last_trick: TrickView; own_tricks: TrickView[] };

export type RowView = { cards: string[]; room: number; name: string; royalty: number };
export type BoardView = { rows: RowView[]; is_face_down: boolean; fantasy: number; stack: number | null };
export type Account = {
  rows: RowView[];
  row_points: number[];
  extras: Record<string, number>;
  points: number;
  against: number[];
  is_foul: boolean;
  remark: string;
};
export type ShowdownView = { number: number; accounts: Account[] };
export type BoardsView = PublicPlay & { variant: string; boards: BoardView[]; showdown: ShowdownView | null };
export type PlacingView = {
  prompt: string;
  rows: RowView[];
  draft: string[][];
  cards: string[];
  by_suit: string[];
  to_place: number;
  sets_whole_board: boolean;
  foul: string;
  reward: string;
  discards: string[];
  dead: string[];
};

/** What a game's module offers the page. */
export type Layout = {
  /** Called once for each view, before it is drawn. */
  follow(isFirst: boolean): void;
  draw(): Child;
  subtitle(): string;
  /** Whether it is still showing how the deal ended. */
  isBusy(): boolean;
  /** The key of a word. */
  lookBackTitle: string;
  lookBack(): void;
};
