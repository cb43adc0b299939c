"""Joker, the Georgian game: pulkas, hishts and the premia."""

from engine.joker.rules import Rules
from engine.tricks.game import State, TrickGame

JOKER = TrickGame("joker", State[Rules], {mode: Rules(mode=mode) for mode in Rules.options()["mode"].values})
