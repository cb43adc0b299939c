-- What stats are made of: a row for each person or guest in each finished game

CREATE TABLE results (
    user INTEGER NOT NULL, -- 0 for a guest
    game TEXT NOT NULL,
    mode TEXT NOT NULL, -- online, live or computers
    ended_at REAL NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    chat INTEGER NOT NULL,
    guest TEXT NOT NULL, -- a guest's name, folded; otherwise empty
    place INTEGER NOT NULL,
    total INTEGER NOT NULL,
    tally TEXT NOT NULL,
    -- One person's rows lie together, so a card costs the same however many games the others play.
    PRIMARY KEY (user, game, mode, ended_at, game_id, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game_id);
CREATE INDEX results_by_chat ON results (chat, game, mode, user, guest, ended_at, place, total);

-- A person's rating after each rated game

CREATE TABLE ratings (
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    games INTEGER NOT NULL, -- how many of theirs were rated, this one included
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    chat INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (user, game, games),
    UNIQUE (game_id, user)
) WITHOUT ROWID;
CREATE INDEX ratings_by_chat ON ratings (chat, game, user, games);
