"""Computer players for Chinese poker."""

from collections.abc import Callable
from random import Random

from engine.chinese.computer import by_eye, by_thumb
from engine.chinese.computer.solver import solve
from engine.chinese.showdown import SPECIAL_POINTS, judge
from engine.chinese.views import SeatView
from engine.game import Advice, Level


def advise(view: SeatView, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
    if view.sets_whole_board:
        if level == "strong":
            return _solved(view)
        return Advice(str(by_eye.arrange(view.public.rules, view.hand, careful=level == "normal")))
    if level == "strong":
        from engine.chinese.computer import search  # brings NumPy, which only worker processes should load

        return search.advise(view, rng, hurry)
    return Advice(str(by_thumb.place(view, rng, careful=level == "normal")))


def _solved(view: SeatView) -> Advice:
    rules = view.public.rules
    board = solve(rules, view.hand, may_stay=rules.may_stay(view.streak))
    if board is None:
        return Advice(str(by_eye.arrange(rules, view.hand, careful=False)), "board-lost")
    verdict = judge(rules, board, view.streak)
    if verdict.special:
        return Advice(str(board), "board-special", {"points": SPECIAL_POINTS[verdict.special]})
    reason = "board-stays" if verdict.next_fantasy else "board-solved"
    return Advice(str(board), reason, {"royalties": sum(verdict.royalties)})
