"""A club's past games, from the files in which it kept them."""
