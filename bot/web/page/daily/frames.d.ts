// Written by `make types` from the models in bot.features.daily.app. Do not edit.

export type DayFrame = {
  game: string;
  title: string;
  about: string;
  stage: "new" | "playing" | "finished" | "spent";
  day: number | null;
  percent: number | null;
};

export type DealFrame = {
  title: string;
  own: ScoreFrame;
  third: number;
  scores: ScoreFrame[];
  best_line: string;
  own_line: string;
};

export type EntrantFrame = {
  place: number;
  name: string;
  about: string;
  points: number;
  is_own: boolean;
};

export type GoTo = {
  topic: "table" | "daily";
  key: string;
};

export type MonthFrame = {
  game: string;
  is_current: boolean;
  title: string;
  rows: EntrantFrame[];
};

export type MonthsView = {
  screen: "months";
  games: [string, string][];
  tables: MonthFrame[];
  note: string;
};

export type OverviewView = {
  screen: "overview";
  date: string;
  time_left: string;
  streak: number;
  streak_words: string;
  week: WeekdayFrame[];
  today: DayFrame[];
  earlier: DayFrame[];
  reminder: string;
  is_reminded: boolean;
};

export type Play = {
  type: "play";
  game: string;
  begun?: number | null;
};

export type Remind = {
  type: "remind";
  on: boolean;
};

export type ResultView = {
  screen: "result";
  game: string;
  title: string;
  game_id: number;
  percent: number;
  place: string;
  streak: string;
  levels: [string, number][];
  spread: number[];
  band: number;
  deals: DealFrame[];
  notes: string[];
  share_link: string;
};

export type ScoreFrame = {
  points: number;
  how: string;
  who: string;
  count: number;
  percent: number;
  is_own: boolean;
};

export type WaitingView = {
  screen: "waiting";
  text: string;
};

export type WeekdayFrame = {
  number: number;
  is_played: boolean;
};

export type FromPage =
  | Play
  | Remind;
