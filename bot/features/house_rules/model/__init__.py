"""Presets, and the reading and changing of options."""
