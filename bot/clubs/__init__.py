"""A group as a club: its people, its seasons and its tournaments."""
