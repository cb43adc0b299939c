-- A K Q J on the cards, whatever the language's own letters are.
ALTER TABLE users ADD COLUMN latin_ranks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE chats ADD COLUMN latin_ranks INTEGER NOT NULL DEFAULT 0;
