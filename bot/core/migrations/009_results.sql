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
