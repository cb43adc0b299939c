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
