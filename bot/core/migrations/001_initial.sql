-- People and chats

CREATE TABLE users (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    username TEXT,
    client_language TEXT,
    chosen_language TEXT,
    reachable INTEGER NOT NULL, -- has pressed Start and not blocked the bot since
    four_colour INTEGER NOT NULL,
    auto_play INTEGER NOT NULL
);

CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    username TEXT,
    language TEXT
);

CREATE TABLE house_rules (
    chat INTEGER NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock INTEGER NOT NULL,
    PRIMARY KEY (chat, game)
) WITHOUT ROWID;

-- The archive: what was played, online or at a real table

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL, -- 0 outside forum topics
    game TEXT NOT NULL,
    live INTEGER NOT NULL,
    status TEXT NOT NULL, -- new, playing, finished or stopped
    rules TEXT NOT NULL,
    sheet TEXT, -- as it was scored at the time
    updated_at REAL NOT NULL,
    ended_at REAL
);
CREATE INDEX games_by_chat ON games (chat, topic, updated_at);

CREATE TABLE players (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user INTEGER,
    name TEXT NOT NULL,
    level TEXT, -- a computer player's
    gone INTEGER NOT NULL DEFAULT 0, -- the computer holds the seat for them
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user, game_id) WHERE user IS NOT NULL;

CREATE TABLE deals (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    written TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Online tables, kept until their last messages are out

CREATE TABLE tables (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    open INTEGER NOT NULL,
    deadline REAL NOT NULL, -- in uptime
    snapshot TEXT NOT NULL
);
CREATE UNIQUE INDEX one_table_a_place ON tables (chat, topic) WHERE open;
CREATE INDEX tables_by_deadline ON tables (deadline);

CREATE TABLE damaged_tables (
    id INTEGER PRIMARY KEY,
    snapshot TEXT
);

-- Uptime stands still while the bot is down, so that no clock runs then.
CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO uptime VALUES (0);

-- Which message shows each screen that is edited in place

CREATE TABLE messages (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    role TEXT NOT NULL,
    chat INTEGER NOT NULL,
    viewer INTEGER NOT NULL, -- of an ephemeral message; otherwise 0
    message_id INTEGER NOT NULL,
    photo INTEGER NOT NULL,
    PRIMARY KEY (game_id, role, chat, viewer)
) WITHOUT ROWID;

-- Sheets of games played with real cards. Their chat, and what they add up to, are in `games`.

CREATE TABLE sheets (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    state TEXT NOT NULL, -- open, closed or damaged
    keeper INTEGER,
    cover TEXT NOT NULL
);
CREATE INDEX open_sheets ON sheets (keeper) WHERE state = 'open';

CREATE TABLE sheet_entries (
    sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (sheet, number)
) WITHOUT ROWID;

-- The messages that a sheet has answered, since Telegram may deliver one again.
CREATE TABLE sheet_messages (
    sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
    message INTEGER NOT NULL,
    event INTEGER NOT NULL, -- 0 as it was sent; otherwise one edit of it, or one tap on it
    version INTEGER NOT NULL, -- of the sheet afterwards
    PRIMARY KEY (sheet, message, event)
) WITHOUT ROWID;

-- Everyone whom a sheet has named, for /forget.
CREATE TABLE sheet_users (
    sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
    user INTEGER NOT NULL,
    PRIMARY KEY (sheet, user)
) WITHOUT ROWID;
CREATE INDEX sheets_by_user ON sheet_users (user);

-- What stats are made of: a row for each person or guest in each finished game

CREATE TABLE results (
    user INTEGER NOT NULL, -- 0 for a guest
    game TEXT NOT NULL,
    mode TEXT NOT NULL, -- online, live or computers
    ended_at REAL NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    chat INTEGER NOT NULL,
    guest TEXT NOT NULL, -- a guest's name, folded; otherwise empty
    place INTEGER NOT NULL,
    total INTEGER NOT NULL,
    tally TEXT NOT NULL,
    -- One person's rows lie together, so a card costs the same however many games the others play.
    PRIMARY KEY (user, game, mode, ended_at, game_id, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game_id);
CREATE INDEX results_by_chat ON results (chat, game, mode, user, guest, ended_at, place, total);

-- A person's rating after each rated game

CREATE TABLE ratings (
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    games INTEGER NOT NULL, -- how many of theirs were rated, this one included
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    chat INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (user, game, games),
    UNIQUE (game_id, user)
) WITHOUT ROWID;
CREATE INDEX ratings_by_chat ON ratings (chat, game, user, games);
