"""A past game written down by its totals, and any game's date, note and photo."""
