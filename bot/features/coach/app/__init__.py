"""A review in the app."""
