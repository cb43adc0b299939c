"""House rules in the app: one editor, for a lobby and for a sheet."""
