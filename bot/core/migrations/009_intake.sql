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
