"""The transport's own SQL."""
