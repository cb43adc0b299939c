// Written by `make types` from the models in bot.features.coach.app. Do not edit.

export type AskPicture = {
  type: "review_picture";
  number: number;
};

export type AskReview = {
  type: "review";
};

export type MistakeView = {
  deal: number;
  loss: string;
  played: string;
  better: string;
  is_shared: boolean;
};

export type PictureView = {
  address: string;
  description: string;
};

export type ReviewView = {
  mistakes: MistakeView[];
  remark: string;
  may_share: boolean;
  figures: Record<string, string>;
};

export type ShareMistake = {
  type: "share";
  number: number;
};

export type Working = {
  progress: number;
};

export type FromPage =
  | AskPicture
  | AskReview
  | ShareMistake;
