"""Reviews: where a player lost a game."""
