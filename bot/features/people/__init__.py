"""A club: its roster, its time zone, and what /forget erases."""
