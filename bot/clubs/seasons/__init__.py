"""Seasons: their terms, their standings, and their closing."""
