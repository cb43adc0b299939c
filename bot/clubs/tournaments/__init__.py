"""Tournaments: registration, rounds of tables or live sheets, and the standings."""
