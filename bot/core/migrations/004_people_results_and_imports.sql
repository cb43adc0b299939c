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

-- A few words about a game, such as where it was played

ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- Old results that came in together. The club is that of the games

CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    added_at REAL NOT NULL,
    is_whole INTEGER NOT NULL DEFAULT 0 -- 0 while it goes in or out; a start removes any such
);

CREATE TABLE imported_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    import_id INTEGER NOT NULL REFERENCES imports,
    mark INTEGER NOT NULL -- a checksum of its row in the file
);
CREATE INDEX games_of_imports ON imported_games (import_id);

-- Games that were typed as one line of totals

CREATE TABLE typed_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    user INTEGER, -- who typed it
    message INTEGER NOT NULL -- since Telegram may deliver it again
);
CREATE INDEX typed_games_by_message ON typed_games (message);

-- A photo of a game's paper. Telegram keeps the picture itself

CREATE TABLE game_photos (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    user INTEGER, -- who sent it
    file_id TEXT NOT NULL
);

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

-- What a result may set a record with, as JSON. The bot works it out for earlier games after it starts

ALTER TABLE results ADD COLUMN feats TEXT;
CREATE INDEX results_without_feats ON results (game_id) WHERE feats IS NULL;

-- When each of a club's games last gained, changed or lost its results, so that only those are read again

CREATE TABLE result_changes (
    club INTEGER NOT NULL,
    game_id INTEGER NOT NULL, -- perhaps of a game that is gone
    version INTEGER NOT NULL, -- grows with every change in the club
    PRIMARY KEY (club, game_id)
) WITHOUT ROWID;
CREATE INDEX result_changes_in_order ON result_changes (club, version);

INSERT INTO result_changes SELECT DISTINCT chat, game_id, game_id FROM results WHERE chat < 0;

CREATE VIEW changed_results (club, game_id) AS SELECT NULL, NULL WHERE 0;
CREATE TRIGGER note_changed_results INSTEAD OF INSERT ON changed_results WHEN new.club < 0 BEGIN
    INSERT INTO result_changes
    VALUES (new.club, new.game_id, 1 + coalesce((SELECT max(version) FROM result_changes WHERE club = new.club), 0))
    ON CONFLICT (club, game_id) DO UPDATE SET version = excluded.version;
END;

CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO changed_results VALUES (new.chat, new.game_id);
END;

CREATE TRIGGER result_changed AFTER UPDATE ON results BEGIN
    INSERT INTO changed_results SELECT old.chat, old.game_id UNION SELECT new.chat, new.game_id;
END;

CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    INSERT INTO changed_results VALUES (old.chat, old.game_id);
END;

-- Why someone comes last. Earlier games have none, and so keep their places

ALTER TABLE players DROP COLUMN was_covered;
ALTER TABLE players ADD COLUMN forfeit TEXT; -- left, removed or covered
ALTER TABLE players ADD COLUMN came_late INTEGER NOT NULL DEFAULT 0; -- took the seat over, and made few of its moves
ALTER TABLE former_players ADD COLUMN forfeit TEXT;
ALTER TABLE former_players ADD COLUMN own_moves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE former_players ADD COLUMN covered_moves INTEGER NOT NULL DEFAULT 0;

-- A reopened sheet's row keeps its last result. This is JSON of how the sheet stands meanwhile

ALTER TABLE games ADD COLUMN reopened TEXT;

-- The seconds for a turn, which a rematch takes over

ALTER TABLE games ADD COLUMN clock INTEGER;

-- Who was seen to leave a group, and has not been seen there since

CREATE TABLE departures (
    chat INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (user, chat)
) WITHOUT ROWID;
