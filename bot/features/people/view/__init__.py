"""A club's people, and a person's clubs."""
