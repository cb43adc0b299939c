// Written by `make types` from the models in bot.games.chinese.app. Do not edit.

export type Account = {
  rows: RowView[];
  row_points: number[];
  extras: Record<string, number>;
  points: number;
  against: number[];
  is_foul: boolean;
  remark: string;
};

export type BoardView = {
  rows: RowView[];
  is_face_down: boolean;
  fantasy: number;
  stack: number | null;
};

export type BoardsView = {
  layout: string;
  number: number;
  deals: number;
  dealer: number;
  to_act: number[];
  prompt: string;
  news: string[];
  variant: string;
  boards: BoardView[];
  showdown: ShowdownView | null;
};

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

export type RowView = {
  cards: string[];
  room: number;
  name: string;
  royalty: number;
};

export type ShowdownView = {
  number: number;
  accounts: Account[];
};
