"""Computer players for the trick games. They get a seat's view and nothing else."""

from collections.abc import Callable
from random import Random

from engine.game import Advice, Level
from engine.tricks.computer import easy, normal, strong
from engine.tricks.views import SeatView


def advise(view: SeatView, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
    if level == "strong":
        return strong.advise(view, rng, hurry)
    return Advice(easy.move(view, rng) if level == "easy" else normal.move(view))
