"""Measurements of speed and memory. Run them by hand on a quiet machine."""
