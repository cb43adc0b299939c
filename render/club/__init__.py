"""The club's pictures."""
