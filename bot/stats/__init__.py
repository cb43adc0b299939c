"""Rating finished games, and forgetting a person."""
