"""Figures from finished games: a player's card, leaderboards, rivalries and history."""
