-- Has a row from the opening of a restored backup until the start has made it fit for play.
CREATE TABLE restored (is_pending INTEGER NOT NULL);

-- Later messages that the database knows nothing of may stand below it, so it is sent anew and not edited.
ALTER TABLE messages ADD COLUMN is_buried INTEGER NOT NULL DEFAULT 0;
