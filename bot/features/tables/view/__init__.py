"""What a viewer may know of a table, for either client."""
