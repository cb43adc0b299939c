"""/season in the chat."""
