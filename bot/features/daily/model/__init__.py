"""A day's deals, and how they are scored."""
