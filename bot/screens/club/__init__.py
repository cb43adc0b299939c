"""The club's screens: the roster, an evening, seasons, and filing a sheet."""
