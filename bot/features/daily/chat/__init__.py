"""The day's deals in the chat."""
