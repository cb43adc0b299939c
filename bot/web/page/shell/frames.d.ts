// Written by `make types` from the models in bot.web. Do not edit.

export type BaseModel = Record<string, unknown>;

export type Closed = {
  type: "closed";
  text: string;
};

export type Ended = {
  type: "ended";
  subscription: number;
  text: string | null;
};

export type Hello = {
  type: "hello";
  launch: string;
  version?: string;
  language?: string;
  table?: number | null;
};

export type News = {
  type: "news";
  subscription: number;
  data: BaseModel;
};

export type Ok = {
  type: "ok";
  id: number;
  data: BaseModel | null;
};

export type Outdated = {
  type: "closed";
  text: string;
  is_outdated: true;
};

export type Ping = {
  type: "ping";
};

export type Pong = {
  type: "pong";
};

export type Refused = {
  type: "refused";
  id: number;
  text: string;
  is_stale: boolean;
};

export type Request = {
  type: "request";
  id: number | null;
  subscription: number;
  key: string;
  data: Record<string, unknown>;
};

export type Subscribe = {
  type: "subscribe";
  subscription: number;
  topic: string;
  key: string;
};

export type Unsubscribe = {
  type: "unsubscribe";
  subscription: number;
};

export type ViewFrame = {
  type: "view";
  subscription: number;
  key: string;
  number: number;
  now: number;
  data: unknown;
};

export type Welcome = {
  type: "welcome";
  words: Record<string, string>;
  language: string;
  four_colour: boolean;
};

export type FromPage =
  | Hello
  | Ping
  | Request
  | Subscribe
  | Unsubscribe;
