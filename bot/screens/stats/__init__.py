"""The screens of stats, leaderboards, history and privacy."""
