"""Pictures: a view and its labels in, image bytes out."""
