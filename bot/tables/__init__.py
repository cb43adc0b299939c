"""Online tables: who sits where, the one write path, and the clocks."""
