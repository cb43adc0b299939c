"""Which messages a table has, and keeping them up to date."""
