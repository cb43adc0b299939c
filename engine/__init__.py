"""The games. Pure: no clock, no I/O, no global randomness."""
