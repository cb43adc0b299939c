// Written by `make types` from the models in bot.features.stats.app. Do not edit.

export type AskOptions = {
  type: "options";
  filter: "period" | "club" | "player" | "rival" | "season";
};

export type Banner = {
  kind: "banner";
  name: string;
  photo: string;
  about: string;
  figure: Figure | null;
  is_honour: boolean;
  badges: string[];
  places: number[];
};

export type Bar = {
  label: string;
  share: number;
  value: string;
};

export type BarChart = {
  kind: "bars";
  title: string;
  bars: Bar[];
};

export type Blank = {
  kind: "blank";
  icon: string;
  text: string;
};

export type Cell = {
  points: number;
  bid: string;
  marks: string[];
};

export type Chart = {
  kind: "chart";
  title: string;
  step_name: string;
  steps: number[];
  series: Series[];
};

export type ChooseDay = {
  type: "day";
  day: string;
};

export type ChooseDays = {
  type: "days";
  first: string;
  last: string;
};

export type Contender = {
  place: number;
  seats: number[];
  total: number;
  medal: boolean;
};

export type Doors = {
  kind: "doors";
  rows: Row[];
};

export type Duel = {
  ahead: number;
  behind: number;
  link: Link;
};

export type Figure = {
  value: string;
  label: string;
};

export type Figures = {
  kind: "figures";
  figures: Figure[];
};

export type Filter = {
  name: "period" | "club" | "player" | "rival" | "season" | "game" | "mode";
  label: string;
  options: Option[] | null;
  leads_on: boolean;
};

export type HeadToHead = {
  kind: "head_to_head";
  players: [Person, Person];
  score: [number, number];
  about: string;
  leaders: (number | null)[];
};

export type Line = {
  kind: "deal" | "extra" | "sum" | "coming";
  label: string;
  size: number | null;
  note: string;
  cells: Cell[];
};

export type Link = {
  topic: string;
  key: string;
};

export type Notes = {
  kind: "notes";
  lines: string[];
};

export type Option = {
  label: string;
  key: string;
  is_chosen: boolean;
  about: string;
};

export type Options = {
  options: Option[];
  days: [string | null, string | null] | null;
};

export type Pager = {
  label: string;
  first: string | null;
  before: string | null;
  after: string | null;
  last: string | null;
  day: string | null;
};

export type Person = {
  name: string;
  photo: string;
  is_computer: boolean;
};

export type Podium = {
  kind: "podium";
  players: Person[];
  places: Contender[];
  reasons: string[];
  debts: string[];
  story: string[];
};

export type Report = {
  title: string;
  about: string;
  tabs: Option[];
  filters: Filter[];
  blocks: (Banner | Figures | Chart | BarChart | Rows | Doors | Standings | Rivals | HeadToHead | Podium | Scoresheet | Notes | Blank)[];
  pager: Pager | null;
  is_under_way: boolean;
};

export type Rivals = {
  kind: "rivals";
  heads: string[];
  rows: ([string, (Duel | null)[]])[];
};

export type Row = {
  title: string;
  about: string;
  value: string;
  icon: string;
  place: number | null;
  is_own: boolean;
  link: Link | null;
};

export type Rows = {
  kind: "rows";
  title: string;
  rows: Row[];
};

export type Scoresheet = {
  kind: "scoresheet";
  players: Person[];
  lines: Line[];
  totals: number[];
  sides: Contender[];
  legend: Record<string, string>;
};

export type Series = {
  name: string;
  values: number[];
};

export type Standing = {
  place: number | null;
  name: string;
  cells: string[];
  about: string;
  is_own: boolean;
  link: Link | null;
};

export type Standings = {
  kind: "standings";
  title: string;
  heads: string[];
  rows: Standing[];
};

export type FromPage =
  | AskOptions
  | ChooseDay
  | ChooseDays;
