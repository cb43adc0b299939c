"""Past games, and reading them from a file."""
