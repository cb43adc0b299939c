// Written by `make types` from the models in bot.features.coach.app. Do not edit.

export type AnswerView = {
  words: WordedAnswer;
  replay: string;
  may_share: boolean;
  is_shared: boolean;
  next: number | null;
  due: number;
};

export type AskAbout = {
  type: "look_back" | "picture";
};

export type AskReview = {
  type: "review";
};

export type ChartedGame = {
  game_id: number;
  day: string;
  loss: number;
  loss_words: string;
};

export type Contender = {
  place: number;
  seats: number[];
  total: number;
  medal: boolean;
};

export type Curve = {
  game: string;
  title: string;
  games: ChartedGame[];
  levels: Rung[];
};

export type KeepDraft = {
  type: "draft";
  turn: number;
  placement: string;
};

export type ListedMistake = {
  puzzle: number;
  deal: number;
  loss: string;
  status: "due" | "solved" | "missed";
};

export type NamedMove = {
  kind: "good" | "bad" | "other";
  label: string;
  move: string;
};

export type Odds = {
  name: string;
  good: number;
  bad: number;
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

export type PictureView = {
  address: string;
  description: string;
};

export type ProgressView = {
  tally: Tally;
  next: number | null;
  curves: Curve[];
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

export type PuzzleView = {
  game: string;
  deal: number;
  loss: string;
  question: TableView | null;
  answer: AnswerView | null;
};

export type Refresh = {
  type: "refresh";
};

export type ResultFrame = {
  title: string;
  places: Contender[];
  debts: string[];
  reasons: string[];
  story: string[];
  can_play_on: boolean;
};

export type ReviewView = {
  mistakes: ListedMistake[];
  remark: string;
  figures: Record<string, string>;
  ladder: Rung[];
  standing: string;
};

export type Rung = {
  name: string;
  loss: number;
  loss_words: string;
  is_player: boolean;
};

export type SeatFrame = {
  name: string;
  photo: string;
  total: number;
  is_computer: boolean;
  is_away: boolean;
};

export type ShareMistake = {
  type: "share";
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

export type TableView = {
  table: SharedView;
  own: OwnView | null;
};

export type Tally = {
  due: number;
  waiting: number;
  learnt: number;
  remark: string;
};

export type TryLooking = {
  type: "look";
  deal: number;
};

export type TryMove = {
  type: "move";
  turn: number;
  move: string | null;
};

export type TurnClock = {
  limit: number;
  spent: number;
  since: number | null;
};

export type WordedAnswer = {
  outcome: "right" | "wrong" | "shown";
  verdict: string;
  moves: NamedMove[];
  reasons: string[];
  odds: Odds[];
  returns: string;
};

export type Working = {
  progress: number;
};

export type FromPage =
  | AskAbout
  | AskReview
  | KeepDraft
  | Refresh
  | ShareMistake
  | TryLooking
  | TryMove;
