"""Every game as it was scored: its players, sheet, record, debts and ratings."""
