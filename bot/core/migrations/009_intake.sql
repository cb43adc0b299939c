-- A few words about a game, such as where it was played

ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';
