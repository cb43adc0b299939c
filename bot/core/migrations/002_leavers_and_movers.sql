-- Who left a game, and who gave a seat up to somebody else

ALTER TABLE players ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;

CREATE TABLE former_players (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    number INTEGER NOT NULL, -- among that seat's, from 0
    user INTEGER,
    name TEXT NOT NULL,
    last_deal INTEGER NOT NULL, -- that was theirs; 0 for none
    PRIMARY KEY (game_id, seat, number)
) WITHOUT ROWID;
CREATE INDEX former_players_by_user ON former_players (user, game_id) WHERE user IS NOT NULL;

-- Who made each move of an online deal: JSON, a list for each seat

ALTER TABLE deals ADD COLUMN movers TEXT;

-- How a person wants their panel

ALTER TABLE users ADD COLUMN text_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN notify_turns INTEGER NOT NULL DEFAULT 0;

-- Telling a real edit from a reaction, which Telegram reports as one: checksums of how messages read

ALTER TABLE sheet_messages ADD COLUMN text INTEGER;
ALTER TABLE sheet_messages ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;

CREATE TABLE editable_messages (
    chat INTEGER NOT NULL,
    message INTEGER NOT NULL,
    text INTEGER NOT NULL,
    heard_at REAL NOT NULL,
    PRIMARY KEY (chat, message)
) WITHOUT ROWID;
CREATE INDEX editable_messages_by_age ON editable_messages (heard_at);

-- The order in which sheets were last written to or tapped

ALTER TABLE sheets ADD COLUMN used INTEGER NOT NULL DEFAULT 0;
CREATE INDEX sheets_by_use ON sheets (used);

-- Updates that were confirmed to Telegram before they were handled

CREATE TABLE inbox (
    number INTEGER PRIMARY KEY, -- in the order that they came
    body TEXT NOT NULL
);

-- Fingerprints of what a message shows; NULL where that is not known for sure

ALTER TABLE messages ADD COLUMN words BLOB;
ALTER TABLE messages ADD COLUMN picture BLOB;

-- When the bot was last known to run, by the clock

ALTER TABLE uptime ADD COLUMN saved_at REAL;

-- House rules that a chat keeps under a name

CREATE TABLE saved_rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: buttons carry it
    chat INTEGER NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    clock INTEGER NOT NULL,
    link TEXT NOT NULL UNIQUE
);
CREATE INDEX saved_rules_by_chat ON saved_rules (chat);

-- Games in pairs. Their results and ratings are filed apart, under a `game` such as joker-pairs

ALTER TABLE results ADD COLUMN side INTEGER;

-- Several tables and sheets in one chat

DROP INDEX one_table_a_place;
CREATE INDEX tables_by_chat ON tables (chat);
CREATE INDEX messages_by_chat ON messages (chat, message_id);

ALTER TABLE games ADD COLUMN number INTEGER NOT NULL DEFAULT 1; -- among a place's open games, or a round's
ALTER TABLE games ADD COLUMN follows INTEGER; -- the game that it is a rematch of
CREATE INDEX rematches ON games (follows) WHERE follows IS NOT NULL;

-- Who has asked to be told of a group's next game
CREATE TABLE waiting (
    chat INTEGER NOT NULL,
    user INTEGER NOT NULL,
    since REAL NOT NULL,
    PRIMARY KEY (chat, user)
) WITHOUT ROWID;

-- Tournaments. Each has a row in `games` that stays new, for its id, its chat and its messages

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    state TEXT NOT NULL, -- open, closed or damaged
    deadline REAL NOT NULL, -- by the clock
    snapshot TEXT NOT NULL
);
CREATE INDEX open_tournaments ON tournaments (deadline) WHERE state = 'open';

ALTER TABLE games ADD COLUMN tournament INTEGER;
ALTER TABLE games ADD COLUMN round INTEGER;
CREATE UNIQUE INDEX games_of_tournaments ON games (tournament, round, number) WHERE tournament IS NOT NULL;

ALTER TABLE players ADD COLUMN was_covered INTEGER NOT NULL DEFAULT 0; -- the computer made most of their moves

CREATE TABLE titles (
    user INTEGER NOT NULL,
    tournament INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    won_at REAL NOT NULL,
    PRIMARY KEY (user, tournament)
) WITHOUT ROWID;

-- A group as a club

CREATE TABLE clubs (
    chat INTEGER PRIMARY KEY,
    zone TEXT NOT NULL,
    link TEXT NOT NULL UNIQUE -- lets a member file a private sheet
);

ALTER TABLE games ADD COLUMN filed_with INTEGER; -- the group in which a private sheet counts
CREATE INDEX games_by_club ON games (filed_with) WHERE filed_with IS NOT NULL;

-- What a club has said about names. Who has played there is in `players`

CREATE TABLE roster_names (
    chat INTEGER NOT NULL,
    key TEXT NOT NULL, -- the name, folded
    name TEXT NOT NULL,
    is_nickname INTEGER NOT NULL,
    same_as TEXT, -- the key that it was merged into, or is a nickname for
    called TEXT, -- the key of the name that its person goes by
    user INTEGER, -- who said that it is theirs
    not_user INTEGER, -- whom it was untied from
    PRIMARY KEY (chat, key)
) WITHOUT ROWID;

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: buttons carry it
    chat INTEGER NOT NULL,
    terms TEXT NOT NULL,
    starts_at REAL NOT NULL,
    ends_at REAL NOT NULL,
    is_open INTEGER NOT NULL
);
CREATE INDEX seasons_by_chat ON seasons (chat);
CREATE INDEX open_seasons ON seasons (ends_at) WHERE is_open;

-- A closed season's standings, as they were declared

CREATE TABLE season_standings (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    number INTEGER NOT NULL,
    place INTEGER, -- NULL with too few games
    user INTEGER,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points REAL NOT NULL,
    PRIMARY KEY (season, number)
) WITHOUT ROWID;

-- A group that has been speaking the default language keeps it, though its members' own may be there now

UPDATE chats SET language = '' WHERE language IS NULL;

-- A guest is the same whichever apostrophe the name was typed with

UPDATE results SET guest = replace(replace(replace(replace(guest, '''', 'ʼ'), '’', 'ʼ'), '‘', 'ʼ'), '`', 'ʼ')
WHERE guest GLOB '*[''’‘`]*';
