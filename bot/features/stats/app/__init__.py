"""Cards, the record book and past games in the app."""
