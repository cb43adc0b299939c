"""Joker, the Georgian game: pulkas, hishts and the premia."""

from engine.joker.rules import Rules
from engine.tricks.game import State, TrickGame

_MODES = {mode: Rules(mode=mode) for mode in Rules.options()["mode"].values}

JOKER = TrickGame("joker", State[Rules], _MODES | {"pairs": Rules(teams=True)})
