-- What must follow from a change, stored in the same commit and kept until it is done

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: a late report carries it
    kind TEXT NOT NULL,
    chat INTEGER NOT NULL,
    body TEXT NOT NULL,
    added_at REAL NOT NULL,
    due REAL NOT NULL DEFAULT 0, -- by the clock; 0 for at once
    failures INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_due ON outbox (due);

-- Earlier versions kept no such rows, and looked at their tournaments again at every start

INSERT INTO outbox (kind, chat, body, added_at)
SELECT 'move-tournament-on', chat, json_object('chat', chat, 'tournament', id), updated_at
FROM tournaments JOIN games USING (id) WHERE state != 'damaged';
