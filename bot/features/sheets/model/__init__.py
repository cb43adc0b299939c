"""A live sheet as a frozen value, the pure commands that change it, and the readers of what people type."""
