"""The chat's transport. It knows no feature."""
