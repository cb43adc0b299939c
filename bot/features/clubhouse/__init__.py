"""A club's front page, in the chat and in the app, and the ways from it to all that a club has."""
