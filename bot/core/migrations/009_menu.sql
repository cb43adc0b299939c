-- How long the bot pauses at a person's tables: auto, slow, normal or brisk

ALTER TABLE users ADD COLUMN speed TEXT NOT NULL DEFAULT 'auto';
