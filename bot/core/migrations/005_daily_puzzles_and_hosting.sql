CREATE TABLE bans (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    digest TEXT NOT NULL UNIQUE, -- of the user's or the group's id
    chat INTEGER, -- that id, until the user is forgotten
    banned_at REAL NOT NULL
);

-- Groups in which an owner has used the bot.
CREATE TABLE invited_groups (chat INTEGER PRIMARY KEY);

-- Who has used the bot in one. It counts where Telegram will not say who is a member.
CREATE TABLE invited_members (
    chat INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (user, chat)
) WITHOUT ROWID;

-- Who has /admin in their command menu, so that a former owner's can be taken back.
CREATE TABLE owner_menus (chat INTEGER PRIMARY KEY);

CREATE TABLE broadcasts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    written_at REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'draft', -- draft, sending, sent or stopped
    audience TEXT NOT NULL DEFAULT 'people', -- or groups
    last_chat INTEGER, -- while it is being sent: chats are taken in the order of their ids
    delivered INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL,
    game_id INTEGER,
    text TEXT NOT NULL,
    sent_at REAL NOT NULL
);
CREATE INDEX reports_by_user ON reports (user, sent_at);

-- A player's review of a game, and each of its mistakes as a puzzle.

CREATE TABLE reviews (
    user INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    scale REAL NOT NULL, -- the size of the game's points
    decisions INTEGER NOT NULL,
    loss REAL NOT NULL,
    luck REAL NOT NULL,
    PRIMARY KEY (user, game_id)
) WITHOUT ROWID;
CREATE INDEX reviews_by_game ON reviews (game_id);

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    user INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    move_index INTEGER NOT NULL, -- among the seat's moves in the deal
    better TEXT NOT NULL,
    loss REAL NOT NULL,
    due_at REAL DEFAULT 0, -- NULL once it is learnt
    tries INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    draft TEXT NOT NULL DEFAULT '',
    retry TEXT, -- JSON: what came of the latest try
    FOREIGN KEY (user, game_id) REFERENCES reviews ON DELETE CASCADE
);
CREATE INDEX puzzles_by_review ON puzzles (user, game_id);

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

-- Has a row from the opening of a restored backup until the start has made it fit for play.
CREATE TABLE restored (unused INTEGER NOT NULL); -- a number above any that a lost button carries

-- Later messages that the database knows nothing of may stand below it, so it is sent anew and not edited.
ALTER TABLE messages ADD COLUMN is_buried INTEGER NOT NULL DEFAULT 0;

-- A K Q J on the cards, whatever the language's own letters are.
ALTER TABLE users ADD COLUMN latin_ranks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE chats ADD COLUMN latin_ranks INTEGER NOT NULL DEFAULT 0;

-- How long the bot pauses at a person's tables: auto, slow, normal or brisk.

ALTER TABLE users ADD COLUMN speed TEXT NOT NULL DEFAULT 'auto';

-- Whether a second table is open is asked for every message that the first one draws.

CREATE INDEX further_tables ON games (chat, topic) WHERE number > 1;

-- JSON, by seat: the totals to play on with, those of earlier games included. No figure counts them.

ALTER TABLE games ADD COLUMN running_score TEXT;

-- A club's games are counted, and its evenings found, without reading their sheets.

CREATE INDEX games_by_end ON games (chat, ended_at, status);

-- JSON, by seat: the totals of earlier games that stand at the head of its sheet. No figure counts them.

ALTER TABLE games ADD COLUMN carried TEXT;

-- Imported games that a club has deleted since, which the same file must not bring back

CREATE TABLE deleted_imported_games (
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    mark INTEGER NOT NULL
);
