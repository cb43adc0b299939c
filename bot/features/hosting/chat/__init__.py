"""Hosting in the chat."""
