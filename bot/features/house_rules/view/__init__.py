"""House rules, and how to play by them, in words."""
