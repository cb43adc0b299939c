"""Working reviews out, and answering puzzles."""
