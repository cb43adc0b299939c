"""Cards, leaderboards, the record book and past games, with every figure worked out."""
