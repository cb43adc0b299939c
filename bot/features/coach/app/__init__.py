"""Reviews and puzzles in the app."""
