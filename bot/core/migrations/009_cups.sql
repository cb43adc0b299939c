-- A guest can hold a title, under a name that the club's roster resolves

CREATE TABLE new_titles (
    tournament INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user INTEGER, -- NULL for someone who was entered by name
    name TEXT NOT NULL, -- empty for an account
    won_at REAL NOT NULL
);
INSERT INTO new_titles SELECT tournament, user, '', won_at FROM titles;
DROP TABLE titles;
ALTER TABLE new_titles RENAME TO titles;
CREATE INDEX titles_by_tournament ON titles (tournament);

-- Saving a finished tournament again writes the titles that its guests lacked

INSERT INTO outbox (kind, chat, body, added_at)
SELECT 'rewrite-tournament', chat, json_object('chat', chat, 'tournament', id), updated_at
FROM tournaments JOIN games USING (id)
WHERE state = 'closed' AND EXISTS (SELECT 1 FROM games played WHERE played.tournament = tournaments.id AND live);
