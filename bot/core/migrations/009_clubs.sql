-- An empty zone is the host's. UTC used to be stored for every club that had not chosen one

UPDATE clubs SET zone = '' WHERE zone = 'UTC';
