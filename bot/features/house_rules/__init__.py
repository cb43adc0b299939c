"""A game's options as people choose, type, save and read them."""
