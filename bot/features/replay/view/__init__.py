"""A replay as both clients show it."""
