"""Live sheets in the database."""
