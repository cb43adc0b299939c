// Written by `make types` from the models in bot.features.sheets.app. Do not edit.

export type Allow = {
  type: "allow";
  what: "everyone" | "own_bids" | "guests";
  on: boolean;
};

export type AskLog = {
  type: "log";
  before?: number | null;
};

export type ChangeDealer = {
  type: "dealer";
  line: number;
  column: number;
};

export type ChangeFine = {
  type: "change_fine";
  key: number;
  points: number;
  note: string;
  saw: number;
};

export type ChangeLength = {
  type: "finish" | "play_on";
};

export type ClaimColumn = {
  type: "claim";
  column: number;
  mine: boolean;
};

export type ColumnFrame = {
  column: number;
  name: string;
  photo: string;
  total: number;
  place: number;
  behind: number;
  is_tied: boolean;
  has_left: boolean;
  is_on_course: boolean;
  outlook: string;
  needs: number | null;
};

export type ConflictFrame = {
  ids: string[];
  kind: "taken" | "moved" | "breach" | "refused";
  text: string;
  mine: string[];
  theirs: string[];
  retry: QueuedEntry[];
  version: number;
};

export type Contender = {
  place: number;
  seats: number[];
  total: number;
  medal: boolean;
};

export type CurrentDeal = {
  line: number;
  figures: Record<string, (number | string | null)[]>;
  step: string;
  asked: number;
  barred: Record<string, string>;
  forced: Record<string, number>;
  bid_sum: number | null;
  balance: number | null;
  fantasy: number[];
};

export type ExtraFrame = {
  after: number;
  seat: number;
  points: number;
  label: string;
  note: string;
  fine: number | null;
};

export type Figure = {
  step: string;
  column: number;
  value: number | string | null;
  saw: number | string | null;
};

export type Fine = {
  type: "fine";
  column: number;
  points: number;
  note: string;
};

export type GameChoice = {
  kind: "choice";
  games: Record<string, string>;
  open_sheet: string | null;
};

export type LogLine = {
  entry: number;
  author: string;
  text: string;
  is_undo: boolean;
};

export type LogPage = {
  lines: LogLine[];
  has_more: boolean;
};

export type MarkLeaver = {
  type: "leaver";
  column: number;
  has_left: boolean;
};

export type OpenSheet = {
  type: "open";
  game: string;
};

export type OwnSheet = {
  user: number;
  seat: number | null;
  is_guest: boolean;
  may_write: boolean;
  may_bid: boolean;
  may_organise: boolean;
  may_finish: boolean;
  may_allow: boolean;
  may_claim: boolean;
  guest_link: string | null;
  received: string[];
  rematch: string | null;
  setup: Setup | null;
};

export type Plan = {
  deals: PlannedDeal[];
  tables: number[][][];
  may_run_on: boolean;
};

export type PlannedDeal = {
  line: number;
  number: number;
  title: string;
  kind: string;
  cards: number | null;
  dealer: number;
  order: number[];
  steps: string[];
  sums: Record<string, number>;
  flag: string | null;
  barred_sum: number | null;
  table: number | null;
  flagged_table: number | null;
  ends_pulka: boolean;
};

export type PlayedDeal = {
  line: number;
  figures: Record<string, (number | string | null)[]>;
  points: number[];
  marks: string[][];
};

export type PulkaFrame = {
  after: number;
  label: string;
  points: number[];
};

export type QueuedEntry = {
  id: string;
  since: number;
  action: Write | Undo | Fine | ChangeFine | Skip | ChangeDealer | Reseat | Rename | MarkLeaver | ChangeLength;
};

export type Receipt = {
  done: string[];
  notes: string[];
  totals_before: number[] | null;
  conflict: ConflictFrame | null;
};

export type Rematch = {
  type: "rematch";
};

export type Rename = {
  type: "rename";
  column: number;
  name: string;
};

export type Reseat = {
  type: "reseat";
  columns: number[];
};

export type SendEntries = {
  type: "entries";
  device: string;
  entries: QueuedEntry[];
};

export type Setup = {
  least: number;
  most: number;
  in_pairs: boolean;
  roster: string[];
  last_time: string[];
  own_name: string;
};

export type SharedSheet = {
  id: number;
  version: number;
  game: string;
  title: string;
  rules: string;
  status: "setup" | "open" | "closed";
  is_in_group: boolean;
  is_in_tournament: boolean;
  keeper: string;
  is_anyones: boolean;
  takes_own_bids: boolean;
  columns: ColumnFrame[];
  sides: Contender[];
  played: PlayedDeal[];
  current: CurrentDeal | null;
  extras: ExtraFrame[];
  pulkas: PulkaFrame[];
  running: number[][];
  legend: Record<string, string>;
  undoable: Undoable[];
  result: SheetResult | null;
};

export type SheetOpened = {
  key: string;
};

export type SheetResult = {
  title: string;
  places: Contender[];
  debts: string[];
  departures: string[];
  story: string[];
  can_play_on: boolean;
};

export type SheetView = {
  kind: "sheet";
  sheet: SharedSheet;
  own: OwnSheet;
  plan: Plan | null;
};

export type Skip = {
  type: "skip";
  line: number;
};

export type StartSheet = {
  type: "start";
  names: string[];
  own_seat?: number | null;
};

export type Undo = {
  type: "undo";
  entry: number | string;
};

export type Undoable = {
  entry: number;
  id: string | null;
  text: string;
  line: number | null;
  before: Record<string, (number | string | null)[]> | null;
};

export type Write = {
  type: "write";
  line: number;
  figures: Figure[];
  insist: boolean;
};

export type FromPage =
  | Allow
  | AskLog
  | ClaimColumn
  | OpenSheet
  | Rematch
  | SendEntries
  | StartSheet;
