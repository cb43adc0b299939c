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
