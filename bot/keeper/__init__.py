"""The score keeper: a sheet for a game played with real cards. Commands in, events out."""
