"""A live sheet in the app."""
