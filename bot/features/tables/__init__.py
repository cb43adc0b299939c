"""Online tables: the lobby, turns and their clocks, and computer players."""
