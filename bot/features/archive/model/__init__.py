"""A scored game, its players, its debts and its record."""
