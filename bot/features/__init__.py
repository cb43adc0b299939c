"""A folder a feature. Each imports only those below it; pyproject.toml has the order."""
