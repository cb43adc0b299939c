"""Their screens."""
