"""A player's card, a group's leaderboard, and two rivals head to head."""
