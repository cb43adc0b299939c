"""A club's evenings added up, and private sheets filed with the club."""
