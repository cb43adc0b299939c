-- Has a row from the opening of a restored backup until the start has made it fit for play.
CREATE TABLE restored (unused INTEGER NOT NULL); -- a number above any that a lost button carries

-- Later messages that the database knows nothing of may stand below it, so it is sent anew and not edited.
ALTER TABLE messages ADD COLUMN is_buried INTEGER NOT NULL DEFAULT 0;
