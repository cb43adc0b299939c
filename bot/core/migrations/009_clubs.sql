-- An empty zone is the host's. UTC used to be stored for every club that had not chosen one

UPDATE clubs SET zone = '' WHERE zone = 'UTC';

-- A season that got the usual 91 days in UTC begins, in whatever zone is chosen later, on the day of its first game.
-- When it was started was not stored, and dates from the 1st of a month were probably chosen

UPDATE seasons SET terms = json_set(terms, '$.dated_from', (
    SELECT min(ended_at) FROM games
    WHERE coalesce(filed_with, games.chat) = seasons.chat AND status = 'finished'
        AND ended_at >= starts_at AND date(ended_at, 'unixepoch') = json_extract(terms, '$.first_day')
))
WHERE is_open AND chat NOT IN (SELECT chat FROM clubs WHERE zone != '') AND CASE
    WHEN typeof(terms) = 'text' AND json_valid(terms) THEN
        date(json_extract(terms, '$.first_day'), '+90 days') = json_extract(terms, '$.last_day')
        AND json_extract(terms, '$.first_day') NOT LIKE '%-01'
END;

-- The latest /tonight messages, which follow corrections

CREATE TABLE evening_messages (
    chat INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    day INTEGER NOT NULL, -- its ordinal
    page INTEGER NOT NULL,
    shown_at REAL NOT NULL,
    words BLOB NOT NULL, -- a fingerprint of what it shows
    PRIMARY KEY (chat, message_id)
) WITHOUT ROWID;
