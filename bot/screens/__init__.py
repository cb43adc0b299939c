"""Screens: a view in; text, keyboard and picture out."""
