"""A club's seasons: points for places between two dates, and a champion at the end."""
