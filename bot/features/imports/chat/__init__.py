"""/import in the chat."""
