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
