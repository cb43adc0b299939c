-- A table with row ids can keep a deleted row's id in its inner pages, and here that id is a person's

CREATE TABLE new_users (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    username TEXT,
    client_language TEXT,
    chosen_language TEXT,
    reachable INTEGER NOT NULL, -- has pressed Start and not blocked the bot since
    four_colour INTEGER NOT NULL,
    auto_play INTEGER NOT NULL,
    text_only INTEGER NOT NULL DEFAULT 0,
    notify_turns INTEGER NOT NULL DEFAULT 0,
    erasure INTEGER -- its number, while they are being forgotten
) WITHOUT ROWID;
INSERT INTO new_users SELECT *, NULL FROM users;
DROP TABLE users;
ALTER TABLE new_users RENAME TO users;

-- Who has asked to be forgotten, and when last, so that it can be repeated in an older copy

CREATE TABLE erasures (
    digest BLOB PRIMARY KEY, -- of their id
    asked_at REAL NOT NULL
) WITHOUT ROWID;

-- Placeholders are numbered apart from those rows, so that none leads back to an account

CREATE TABLE erasure_count (number INTEGER NOT NULL);
INSERT INTO erasure_count VALUES (0);

-- Earlier versions left erased bytes in a large file

INSERT INTO outbox (kind, chat, body, added_at) SELECT 'wipe-file', 0, '{}', 0 FROM games LIMIT 1;

-- An old message that waits to be edited, as after /forget

ALTER TABLE messages ADD COLUMN is_outdated INTEGER NOT NULL DEFAULT 0;
CREATE INDEX outdated_messages ON messages (role) WHERE is_outdated;
