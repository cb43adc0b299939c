"""The SQL of clubs, their rosters, and erasure."""
