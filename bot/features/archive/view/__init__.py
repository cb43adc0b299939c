"""What both clients and the command line show of a scored game."""
