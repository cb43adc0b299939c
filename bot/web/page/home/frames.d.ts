// Written by `make types` from the models in bot.features.home.app. Do not edit.

export type Choice = {
  value: string;
  label: string;
  is_chosen: boolean;
};

export type Door = {
  icon: string;
  title: string;
  about: string;
  badge: string;
  place: Place;
};

export type Doors = {
  own: Door[];
  clubs: Door[];
};

export type GameRow = {
  id: number;
  kind: "table" | "sheet" | "lesson";
  game: string;
  state: "your-turn" | "away" | "lobby" | "playing" | "scoring" | "paused";
  title: string;
  about: string;
  progress: string;
  seconds_left: number | null;
  is_clock_running: boolean;
  place: Place;
};

export type HomeView = {
  greeting: string;
  offers: Offer[];
  games: GameRow[];
  lesson: Door | null;
  is_newcomer: boolean;
  doors: Doors;
};

export type NotYet = {
  kind: "not-yet";
  text: string;
  label: string;
  place: Place;
  may_give_up: number | null;
};

export type Offer = {
  game: string;
  title: string;
  companies: ("computers" | "friends" | "real-cards")[];
};

export type OpenGame = {
  type: "open";
  game: string;
  company: "computers" | "friends" | "real-cards";
  giving_up?: number | null;
};

export type Opened = {
  kind: "opened";
  place: Place;
};

export type Place = {
  topic: string;
  key: string;
  link: string | null;
};

export type SetLanguage = {
  type: "language";
  language: string;
};

export type SetSpeed = {
  type: "speed";
  speed: "auto" | "slow" | "normal" | "brisk";
};

export type SetSwitch = {
  type: "switch";
  name: "four_colour" | "latin_ranks" | "auto_play" | "notify_turns" | "text_only";
  on: boolean;
};

export type SetZone = {
  type: "zone";
  zone: string;
};

export type SettingsView = {
  languages: Choice[];
  speeds: Choice[];
  speed_title: string;
  speed_about: string;
  cards: SwitchRow[];
  play: SwitchRow[];
  chat: SwitchRow[];
  zone: string;
  zones: Choice[];
};

export type SwitchRow = {
  name: "four_colour" | "latin_ranks" | "auto_play" | "notify_turns" | "text_only";
  title: string;
  about: string;
  is_on: boolean;
};

export type FromPage =
  | OpenGame
  | SetLanguage
  | SetSpeed
  | SetSwitch
  | SetZone;
