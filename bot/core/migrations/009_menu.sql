-- How long the bot pauses at a person's tables: auto, slow, normal or brisk

ALTER TABLE users ADD COLUMN speed TEXT NOT NULL DEFAULT 'auto';

-- Whether a second table is open is asked for every message that the first one draws

CREATE INDEX further_tables ON games (chat, topic) WHERE number > 1;

-- JSON, by seat: the totals to play on with, those of earlier games included. No figure counts them

ALTER TABLE games ADD COLUMN running_score TEXT;
