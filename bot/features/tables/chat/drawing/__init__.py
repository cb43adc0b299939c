"""A view in, a screen out."""
