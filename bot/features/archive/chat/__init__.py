"""A game's sheet, result and record in the chat."""
