"""/daily: everyone plays the same cards against the same computer players, and is scored against the rest."""
