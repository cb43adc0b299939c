"""Keeping the score of a game played with real cards."""
