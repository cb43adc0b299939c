-- A player's review of a game, and each of its mistakes as a puzzle

CREATE TABLE reviews (
    user INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    scale REAL NOT NULL, -- the size of the game's points
    decisions INTEGER NOT NULL,
    loss REAL NOT NULL,
    luck REAL NOT NULL,
    PRIMARY KEY (user, game_id)
) WITHOUT ROWID;
CREATE INDEX reviews_by_game ON reviews (game_id);

CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: old buttons carry it
    user INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    move_index INTEGER NOT NULL, -- among the seat's moves in the deal
    better TEXT NOT NULL,
    loss REAL NOT NULL,
    due_at REAL DEFAULT 0, -- NULL once it is learnt
    tries INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    draft TEXT NOT NULL DEFAULT '',
    retry TEXT, -- JSON: what came of the latest try
    FOREIGN KEY (user, game_id) REFERENCES reviews ON DELETE CASCADE
);
CREATE INDEX puzzles_by_review ON puzzles (user, game_id);
