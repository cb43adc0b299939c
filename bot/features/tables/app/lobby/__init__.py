"""A lobby in the app. It gives the same commands as the one in the chat."""
