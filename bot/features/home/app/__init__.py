"""Home in the app, and its settings."""
