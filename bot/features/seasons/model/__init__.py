"""A season, how it changes, its standings, and its terms as they are typed."""
