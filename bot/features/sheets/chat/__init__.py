"""A live sheet in a chat: one message that asks, and the taps and typed lines that answer it."""
