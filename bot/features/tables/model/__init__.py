"""A table as a frozen value, and the pure functions that return the next one with its events."""
