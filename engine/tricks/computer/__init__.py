"""Computer players for the trick games."""

from collections.abc import Callable
from random import Random

from engine.game import Advice, Level
from engine.tricks.computer import normal
from engine.tricks.views import SeatView


def advise(view: SeatView, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
    return Advice(normal.move(view))
