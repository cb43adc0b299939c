"""Reviews and puzzles as both clients show them. Every text here is plain."""
