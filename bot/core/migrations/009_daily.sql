-- The day's deals.

ALTER TABLE games ADD COLUMN is_daily INTEGER NOT NULL DEFAULT 0;

-- The cards come from this, the bot's token and the date, so a copy of the database tells of no day to come.
CREATE TABLE daily_secret (secret BLOB NOT NULL);
INSERT INTO daily_secret VALUES (randomblob(32));

-- One game's deals on one date, from when its first player starts.
CREATE TABLE daily_days (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    date TEXT NOT NULL, -- in the host's time zone
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    players INTEGER NOT NULL,
    rivals TEXT NOT NULL, -- their level
    decks TEXT NOT NULL,
    has_levels INTEGER NOT NULL DEFAULT 0, -- each level of computer player has played the seat
    is_closed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (date, game)
);
CREATE INDEX open_daily_days ON daily_days (date) WHERE NOT is_closed;

-- One try at a day's deals.
CREATE TABLE daily_runs (
    id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL REFERENCES daily_days,
    user INTEGER, -- NULL for a computer player, and for someone forgotten
    level TEXT,
    game_id INTEGER, -- a person's table
    forgotten BLOB, -- their digest, until the day closes, so that they cannot play it again
    is_finished INTEGER NOT NULL DEFAULT 0,
    percent REAL, -- once the day has closed
    UNIQUE (day, user),
    UNIQUE (day, level)
);
CREATE INDEX daily_runs_by_user ON daily_runs (user, day) WHERE user IS NOT NULL;

CREATE TABLE daily_scores (
    run INTEGER NOT NULL REFERENCES daily_runs,
    deal INTEGER NOT NULL, -- from 1
    points INTEGER NOT NULL,
    how TEXT NOT NULL, -- what was bid and taken, or the like
    PRIMARY KEY (run, deal)
) WITHOUT ROWID;

-- The first play of each deal to reach its top score.
CREATE TABLE daily_best_lines (
    day INTEGER NOT NULL REFERENCES daily_days,
    deal INTEGER NOT NULL,
    points INTEGER NOT NULL,
    written TEXT NOT NULL,
    PRIMARY KEY (day, deal)
) WITHOUT ROWID;

-- What the computer players have answered, until the day closes.
CREATE TABLE daily_answers (
    day INTEGER NOT NULL,
    level TEXT NOT NULL,
    position TEXT NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (day, level, position)
) WITHOUT ROWID;

CREATE TABLE daily_reminders (
    user INTEGER PRIMARY KEY,
    due REAL NOT NULL
);
CREATE INDEX daily_reminders_by_due ON daily_reminders (due);

-- The groups that get a message a day.
CREATE TABLE daily_groups (
    chat INTEGER PRIMARY KEY,
    topic INTEGER NOT NULL
);

-- Who has come to the day's deals through a group, whether or not its roster knows them.
CREATE TABLE daily_members (
    chat INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (chat, user)
) WITHOUT ROWID;
