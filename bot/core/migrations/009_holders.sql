-- A result for each person whom a game counts for, so a seat that changed hands may have several

ALTER TABLE results RENAME TO earlier_results;

CREATE TABLE results (
    user INTEGER NOT NULL, -- 0 for a guest, or someone forgotten
    game TEXT NOT NULL,
    mode TEXT NOT NULL, -- online, live or computers
    ended_at REAL NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    chat INTEGER NOT NULL,
    guest TEXT NOT NULL, -- without a user, the name, folded; otherwise empty
    place INTEGER NOT NULL, -- 1 is a win
    total INTEGER NOT NULL,
    tally TEXT NOT NULL,
    side INTEGER,
    holder INTEGER NOT NULL DEFAULT -1, -- their number in `former_players`; -1 for the seat's last holder
    forfeit TEXT, -- why they come last and earn nothing
    -- One person's rows lie together, so a card costs the same however many games the others play.
    PRIMARY KEY (user, game, mode, ended_at, game_id, seat, holder)
) WITHOUT ROWID;

INSERT INTO results (user, game, mode, ended_at, game_id, seat, chat, guest, place, total, tally, side)
SELECT user, game, mode, ended_at, game_id, seat, chat, guest, place, total, tally, side FROM earlier_results;

-- Forgetting someone used to delete their row, and with it their pair's result

INSERT INTO results (user, game, mode, ended_at, game_id, seat, chat, guest, place, total, tally, side)
SELECT
    0, partner.game, mode, partner.ended_at, games.id, players.seat, partner.chat, lower(name), place,
    (SELECT total(json_extract(value, '$.points[' || players.seat || ']')) FROM json_each(sheet, '$.rows'))
    + (
        SELECT total(json_extract(value, '$.points')) FROM json_each(sheet, '$.extras')
        WHERE json_extract(value, '$.seat') = players.seat
    ),
    '{}', side
FROM earlier_results partner
JOIN games ON games.id = partner.game_id
JOIN players ON players.game_id = games.id AND players.seat = (partner.seat + 2) % 4
WHERE side IS NOT NULL AND level IS NULL AND json_valid(sheet)
AND NOT EXISTS (SELECT 1 FROM earlier_results own WHERE own.game_id = games.id AND own.seat = players.seat);

DROP TABLE earlier_results;
CREATE INDEX results_by_game ON results (game_id);
CREATE INDEX results_by_chat ON results (chat, ended_at, game_id, seat, place, total, side, forfeit);
