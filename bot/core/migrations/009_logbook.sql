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
