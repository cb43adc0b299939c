"""Stepping through a finished deal, a move at a time."""
