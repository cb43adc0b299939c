"""A replay in the chat."""
