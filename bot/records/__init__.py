"""The game record: one JSON format for online games, live sheets and bug reports."""
