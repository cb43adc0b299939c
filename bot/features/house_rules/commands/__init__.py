"""Saving, copying and deleting a chat's rules."""
