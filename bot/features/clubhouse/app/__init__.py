"""A club in the app."""
