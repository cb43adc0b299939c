"""Whether a placement was a mistake, for all that its seat could see."""

from copy import copy
from random import Random

from engine.chinese.board import Board
from engine.chinese.computer.prospects import prospects
from engine.chinese.computer.solver import solve
from engine.chinese.computer.worth import stay_worth
from engine.chinese.notation import read_placement
from engine.chinese.views import SeatView
from engine.game import Better


def judge(view: SeatView, played: Board, rng: Random) -> Better | None:
    if view.sets_whole_board:
        best = solve(view.public.rules, view.hand, stay=stay_worth(view)) or played
    else:
        from engine.chinese.computer import search  # brings NumPy, which only worker processes should load

        choosing = Random(copy(rng).getrandbits(64))  # `rng` is kept for measuring the choice, on other draws
        best = read_placement(search.advise(view, choosing, lambda: False).move)
    if list(map(set, best.rows)) == list(map(set, played.rows)):
        return None
    _, ours = prospects(view, [best, played], rng)
    return Better(str(best), ours.loss) if ours.is_mistake else None
