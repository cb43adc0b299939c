"""Computer players for Chinese poker."""

from collections.abc import Callable
from random import Random

from engine.chinese.board import Board
from engine.chinese.computer import by_eye, by_thumb
from engine.chinese.computer.solver import solve
from engine.chinese.computer.worth import fantasy_worth, stay_worth
from engine.chinese.naturals import shown_off
from engine.chinese.rules import Rules
from engine.chinese.showdown import SPECIAL_POINTS, judge
from engine.chinese.views import SeatView
from engine.game import Advice, Level


def advise(view: SeatView, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
    if view.sets_whole_board:
        return _solved(view) if level == "strong" else _arranged(view, careful=level == "normal")
    if level == "strong":
        from engine.chinese.computer import search  # brings the networks, which only workers need

        return search.advise(view, rng, hurry)
    return Advice(str(by_thumb.place(view, rng, careful=level == "normal")))


def _arranged(view: SeatView, *, careful: bool) -> Advice:
    rules = view.public.rules
    # At a glance, staying counts only where it brings more than the usual fantasy hand.
    stay = max(0, stay_worth(view) - fantasy_worth(rules, min(rules.fantasy_sizes, default=0)))
    return Advice(str(_for_show(rules, by_eye.arrange(rules, view.hand, careful=careful, stay=stay))))


def _for_show(rules: Rules, board: Board) -> Board:
    """A natural counts however it is set, so it is set as a player would show it."""
    is_natural = judge(rules, board).special not in (None, "moon")
    return (shown_off(board.cards) if is_natural else None) or board


def _solved(view: SeatView) -> Advice:
    rules = view.public.rules
    board = solve(rules, view.hand, stay=stay_worth(view))
    if board is None:
        return Advice(str(by_eye.arrange(rules, view.hand, careful=False)), "board-lost")
    board = _for_show(rules, board)
    verdict = judge(rules, board, view.streak)
    if verdict.special:
        reason = "board-special-stack" if rules.stack else "board-special"
        return Advice(str(board), reason, {"points": SPECIAL_POINTS[verdict.special]})
    reason = "board-stays" if verdict.next_fantasy else "board-solved"
    return Advice(str(board), reason, {"royalties": verdict.total_royalties})
