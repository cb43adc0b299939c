-- A club's games are counted, and its evenings found, without reading their sheets

CREATE INDEX games_by_end ON games (chat, ended_at, status);
