"""Reviews: where a player lost a game, and each mistake as a puzzle."""
