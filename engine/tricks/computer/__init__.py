"""Computer players for the trick games. They get a seat's view and nothing else.

All but `easy` bring NumPy, so they are imported when they are first asked.
"""

from collections.abc import Callable
from random import Random

from engine.game import Advice, Better, Level, Move
from engine.tricks.computer import easy
from engine.tricks.views import SeatView


def advise(view: SeatView, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
    if level == "easy":
        return Advice(easy.move(view, rng))
    from engine.tricks.computer import normal, strong

    return strong.advise(view, rng, hurry) if level == "strong" else Advice(normal.move(view))


def spoil(view: SeatView, rng: Random) -> Move:
    from engine.tricks.computer import spoiler

    return spoiler.move(view, rng)


def judge(view: SeatView, played: Move, rng: Random) -> Better | None:
    from engine.tricks.computer import mistakes

    return mistakes.judge(view, played, rng)
