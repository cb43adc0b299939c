-- Each person's seat names its club, so that a club's people can be read off one index

CREATE VIEW games_of_clubs AS
SELECT id, coalesce(filed_with, chat) club, live AND filed_with IS NULL is_club_sheet FROM games
WHERE coalesce(filed_with, chat) < 0 AND CASE
    WHEN status != 'stopped' THEN status != 'new'
    WHEN json_valid(sheet) THEN json_array_length(sheet, '$.rows')
END;

ALTER TABLE players ADD COLUMN club INTEGER; -- NULL for a computer, and outside clubs
ALTER TABLE players ADD COLUMN on_club_sheet INTEGER;
ALTER TABLE former_players ADD COLUMN club INTEGER;

UPDATE players SET (club, on_club_sheet) = (SELECT club, is_club_sheet FROM games_of_clubs WHERE id = game_id)
WHERE level IS NULL;
UPDATE former_players SET club = (SELECT club FROM games_of_clubs WHERE id = game_id);

CREATE INDEX players_by_club ON players (club, name, user, on_club_sheet) WHERE club IS NOT NULL;
CREATE INDEX former_players_by_club ON former_players (club) WHERE club IS NOT NULL;

CREATE TRIGGER player_takes_club AFTER INSERT ON players WHEN new.level IS NULL BEGIN
    UPDATE players
    SET (club, on_club_sheet) = (SELECT club, is_club_sheet FROM games_of_clubs WHERE id = new.game_id)
    WHERE game_id = new.game_id AND seat = new.seat;
END;

CREATE TRIGGER former_player_takes_club AFTER INSERT ON former_players BEGIN
    UPDATE former_players SET club = (SELECT club FROM games_of_clubs WHERE id = new.game_id)
    WHERE game_id = new.game_id;
END;

CREATE TRIGGER players_follow_game AFTER UPDATE OF chat, filed_with, status ON games
WHEN (new.chat, new.filed_with, new.status) IS NOT (old.chat, old.filed_with, old.status) BEGIN
    UPDATE players
    SET (club, on_club_sheet) = (SELECT club, is_club_sheet FROM games_of_clubs WHERE id = new.id)
    WHERE game_id = new.id AND level IS NULL;
    UPDATE former_players SET club = (SELECT club FROM games_of_clubs WHERE id = new.id) WHERE game_id = new.id;
END;

-- A name remembers everyone whom it was untied from

ALTER TABLE roster_names ADD COLUMN untied TEXT NOT NULL DEFAULT '[]';
UPDATE roster_names SET untied = json_array(not_user) WHERE not_user IS NOT NULL;

-- That's me on a group's sheet ties the name on the roster. An earlier tap does so too,
-- unless two users took the name, or its user has sat beside a guest who had it

CREATE TEMP TABLE main_names AS
WITH RECURSIVE chain (chat, key, main, next) AS (
    SELECT chat, key, key, same_as FROM roster_names
    UNION
    SELECT chain.chat, chain.key, up.key, up.same_as
    FROM chain JOIN roster_names up ON (up.chat, up.key) = (chain.chat, chain.next)
)
SELECT chat, key, main FROM chain WHERE (chat, coalesce(next, '')) NOT IN (SELECT chat, key FROM roster_names);
CREATE INDEX temp.main_names_by_key ON main_names (chat, key);

CREATE TEMP TABLE sheet_seats AS
SELECT club, game_id, user, name, on_club_sheet, coalesce(main, folded(name)) main
FROM players JOIN games ON id = game_id LEFT JOIN main_names ON (main_names.chat, key) = (club, folded(name))
WHERE club IS NOT NULL AND live;
CREATE INDEX temp.sheet_seats_by_name ON sheet_seats (club, main, user);

INSERT INTO roster_names (chat, key, name, is_nickname, user)
SELECT club, main, name, 0, user FROM (
    SELECT club, main, name, user, max(game_id) FROM sheet_seats seat
    WHERE on_club_sheet AND user IS NOT NULL
        AND user IS NOT (SELECT not_user FROM roster_names WHERE chat = club AND key = main)
    GROUP BY club, main HAVING count(DISTINCT user) = 1
) tap
WHERE NOT EXISTS (
    SELECT 1 FROM sheet_seats guest CROSS JOIN players own ON own.game_id = guest.game_id
    WHERE (guest.club, guest.main) = (tap.club, tap.main) AND guest.user IS NULL AND own.user = tap.user
)
ON CONFLICT (chat, key) DO UPDATE SET user = coalesce(user, excluded.user);

DROP TABLE sheet_seats;
DROP TABLE main_names;
ALTER TABLE roster_names DROP COLUMN not_user;

-- A result for each person in each game that counts, the forgotten included. The roster says who it is

ALTER TABLE results RENAME TO old_results;

CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL, -- among the game's, from 0
    seat INTEGER NOT NULL,
    former INTEGER, -- the number in `former_players`; NULL for the seat's last holder
    user INTEGER NOT NULL, -- who sat there or tapped the name; otherwise 0
    chat INTEGER NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL, -- online, live or computers
    ended_at REAL NOT NULL,
    seats INTEGER NOT NULL, -- at the table
    side INTEGER, -- in pairs
    place INTEGER NOT NULL,
    total INTEGER NOT NULL,
    is_forfeit INTEGER NOT NULL DEFAULT 0,
    tally TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- /forget used to delete a partner's row, and the pair with it
INSERT INTO old_results (user, game, mode, ended_at, game_id, seat, chat, guest, side, place, total, tally)
SELECT 0, kept.game, mode, kept.ended_at, id, gone.seat, kept.chat, '', side, place,
    (SELECT total(json_extract(value, '$.points[' || gone.seat || ']')) FROM json_each(sheet, '$.rows'))
    + (SELECT total(json_extract(value, '$.points')) FROM json_each(sheet, '$.extras')
        WHERE json_extract(value, '$.seat') = gone.seat),
    '{}'
FROM old_results kept JOIN games ON id = kept.game_id
JOIN players gone ON (gone.game_id, gone.seat) = (id, (kept.seat + 2) % 4)
WHERE side IS NOT NULL AND gone.level IS NULL AND json_valid(sheet)
    AND NOT EXISTS (SELECT 1 FROM old_results own WHERE (own.game_id, own.seat) = (id, gone.seat));

INSERT INTO results (game_id, number, seat, user, chat, game, mode, ended_at, seats, side, place, total, tally)
SELECT game_id, row_number() OVER (PARTITION BY game_id ORDER BY seat) - 1, seat, user, chat, game, mode, ended_at,
    (SELECT count(*) FROM players WHERE players.game_id = old_results.game_id), side, place, total, tally
FROM old_results;

DROP TABLE old_results;
CREATE INDEX results_by_user ON results (user, chat, game, mode, ended_at) WHERE user != 0;
CREATE INDEX results_by_chat
ON results (chat, ended_at, game_id, game, mode, seats, seat, former, side, place, total, is_forfeit);
