"""Careers, periods, and what a club's results add up to."""
