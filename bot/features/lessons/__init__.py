"""/learn: a few set deals with a coach, then a short real game."""
