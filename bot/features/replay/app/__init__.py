"""A replay in the app."""
