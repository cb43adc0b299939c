"""A review in the chat."""
