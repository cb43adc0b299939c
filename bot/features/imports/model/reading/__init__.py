"""From the bytes of a file to its games. `reader.py` is the way in."""
