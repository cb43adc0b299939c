"""Handlers: a tap or a message, a command, an answer."""
