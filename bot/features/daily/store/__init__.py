"""The day's deals in the database."""
