"""/tonight and /file in the chat."""
