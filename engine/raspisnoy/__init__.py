"""Raspisnoy poker: a ladder of plain deals, then the special ones."""

from engine.raspisnoy.rules import Rules
from engine.tricks.game import State, TrickGame

RASPISNOY = TrickGame(
    "raspisnoy",
    State[Rules],
    {"classic": Rules(), "quick": Rules(max_cards=5, ladder="single_peak", special_deals="once")},
)
