-- An empty zone is the host's. UTC used to be stored for every club that had not chosen one

UPDATE clubs SET zone = '' WHERE zone = 'UTC';

-- The latest /tonight messages, which follow corrections

CREATE TABLE evening_messages (
    chat INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    day INTEGER NOT NULL, -- its ordinal
    page INTEGER NOT NULL,
    shown_at REAL NOT NULL,
    PRIMARY KEY (chat, message_id)
) WITHOUT ROWID;
