// Written by `make types` from the models in bot.features.tables.app. Do not edit.

export type AskComputer = {
  type: "hint" | "arrange";
  turn: number;
};

export type ByTheChat = {
  link: string;
};

export type Cell = {
  points: number;
  bid: string;
  marks: string[];
};

export type ChooseAutoPlay = {
  type: "auto_play";
  on: boolean;
};

export type ChooseSide = {
  type: "side";
  side: number;
};

export type Contender = {
  place: number;
  seats: number[];
  total: number;
  medal: boolean;
};

export type HandOver = {
  type: "hand_over";
  turn: number;
};

export type HintView = {
  move: string;
  text: string;
};

export type Line = {
  kind: "deal" | "extra" | "sum" | "coming";
  label: string;
  size: number | null;
  note: string;
  cells: Cell[];
};

export type LobbyChoice = {
  type: "join" | "leave" | "add_computer" | "invite" | "draw_sides" | "start";
};

export type LobbyDealt = {
  kind: "dealt";
};

export type LobbySeat = {
  seat: number;
  name: string;
  photo: string;
  checksum: number;
  level: "easy" | "normal" | "strong" | null;
  is_computer: boolean;
  is_host: boolean;
  is_own: boolean;
  side: number | null;
};

export type LobbyView = {
  kind: "lobby";
  title: string;
  about: string;
  plays_on: string | null;
  players: string;
  seats: LobbySeat[];
  levels: Record<string, string>;
  sides: string[];
  invitation: string | null;
  summary: string;
  length: string;
  differences: string[];
  presets: RuleChoice[];
  clocks: RuleChoice[];
  clock: string;
  has_free_seat: boolean;
  can_start: boolean;
  is_solo: boolean;
  has_say: boolean;
  may_set_up: boolean;
  may_remove: boolean;
};

export type LookAtCards = {
  type: "look";
  deal: number;
};

export type MakeMove = {
  type: "move";
  turn: number;
  move: string;
};

export type MenuChoice = {
  type: "sheet" | "rules" | "look_back" | "pause" | "resume" | "leave" | "back" | "rematch" | "play_on";
};

export type OtherTable = {
  type: "other_table";
  table: number | null;
  is_waiting: boolean;
};

export type OwnPlay = {
  prompt: string;
};

export type OwnView = {
  seat: number;
  turn: number | null;
  away: string;
  has_missed: boolean;
  review_link: string;
  play: OwnPlay;
};

export type PublicPlay = {
  layout: string;
  number: number;
  deals: number;
  dealer: number;
  to_act: number[];
  prompt: string;
  news: string[];
};

export type React = {
  type: "react";
  index: number;
};

export type RematchWaits = {
  lobby: number;
};

export type RemoveComputer = {
  type: "remove_computer";
  seat: number;
  seats_seen: number;
};

export type RemovePerson = {
  type: "remove_person";
  seat: number;
  checksum: number;
};

export type ResultFrame = {
  title: string;
  places: Contender[];
  debts: string[];
  reasons: string[];
  story: string[];
  can_play_on: boolean;
};

export type RuleChoice = {
  label: string;
  code: string;
  is_chosen: boolean;
};

export type RulesView = {
  house_rules: WordedOption[];
  paragraphs: string[][];
};

export type SaveDraft = {
  type: "draft";
  turn: number;
  placement: string;
};

export type SeatFrame = {
  name: string;
  photo: string;
  total: number;
  is_computer: boolean;
  is_away: boolean;
};

export type SeatReacted = {
  type: "reaction";
  seat: number;
  reaction: string;
};

export type SetLevel = {
  type: "level";
  seat: number;
  level: "easy" | "normal" | "strong";
};

export type SharedView = {
  id: number;
  title: string;
  status: string;
  has_hints: boolean;
  is_in_tournament: boolean;
  is_daily: boolean;
  seats: SeatFrame[];
  clocks: Record<string, TurnClock>;
  overdue_turns: Record<string, number>;
  sides: Contender[];
  play: PublicPlay;
  result: ResultFrame | null;
};

export type SheetView = {
  lines: Line[];
  totals: number[];
  legend: Record<string, string>;
};

export type TableOpened = {
  type: "opened";
  auto_play: boolean;
  report_link: string;
  reactions: string[];
};

export type TableView = {
  table: SharedView;
  own: OwnView | null;
};

export type TurnClock = {
  limit: number;
  spent: number;
  since: number | null;
};

export type TurnShown = {
  type: "shown";
  turn: number;
};

export type WordedOption = {
  name: string;
  value: string;
  about: string;
  is_unusual: boolean;
};

export type FromPage =
  | AskComputer
  | ChooseAutoPlay
  | ChooseSide
  | HandOver
  | LobbyChoice
  | LookAtCards
  | MakeMove
  | MenuChoice
  | React
  | RemoveComputer
  | RemovePerson
  | SaveDraft
  | SetLevel
  | TurnShown;
