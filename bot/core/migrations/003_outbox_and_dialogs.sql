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

-- What a sheet's message shows and asks is the chat's own business, and leaves the sheet's cover

ALTER TABLE sheets ADD COLUMN dialog TEXT NOT NULL DEFAULT '{}';

UPDATE sheets SET
    dialog = json_object(
        'opening_message', coalesce(json_extract(cover, '$.since'), 0),
        'version', coalesce(json_extract(cover, '$.version'), 0),
        'page', json(json_extract(cover, '$.page')),
        'asking_since', coalesce(json_extract(cover, '$.asking_since'), 0),
        'prompts', coalesce(json_extract(cover, '$.prompts'), 0),
        'prompted', json_extract(cover, '$.prompted')
    ),
    cover = json_remove(cover, '$.since', '$.version', '$.page', '$.asking_since', '$.prompts', '$.prompted')
WHERE CASE WHEN typeof(cover) = 'text' AND json_valid(cover) THEN json_type(cover, '$.page') = 'object' END;
