"""Tables in the chat."""
