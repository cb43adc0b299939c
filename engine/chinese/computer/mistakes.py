"""Whether a placement was a mistake, for all that its seat could see."""

from math import sqrt
from random import Random

from engine.chinese import showdown
from engine.chinese.board import Board
from engine.chinese.computer.solver import solve
from engine.chinese.computer.worth import row_worth, stay_worth
from engine.chinese.notation import read_placement
from engine.chinese.views import SeatView
from engine.game import Better

_ERRORS = 3.0  # standard errors
_LEAST_LOSS = 1.0  # against one opponent; neither the network nor the rows' worths can be trusted with less
_FOUL = 6  # what it costs
_LEGAL_BOARD = 1.5  # with the rows' worths, this makes a middling board gain as much on a foul


def judge(view: SeatView, played: Board, rng: Random) -> Better | None:
    if view.sets_whole_board:
        best = solve(view.public.rules, view.hand, stay=stay_worth(view)) or played
        loss, error = _worth(view, best) - _worth(view, played), 0.0
    else:
        from engine.chinese.computer import search  # brings NumPy, which only worker processes should load

        best = read_placement(search.advise(view, rng, lambda: False).move)
        if list(map(set, best.rows)) == list(map(set, played.rows)):
            return None
        gaps = search.gaps(view, best, played, rng)
        loss, error = float(gaps.mean()), float(gaps.std()) / sqrt(len(gaps))
    opponents = view.public.players - 1
    return Better(str(best), loss * opponents) if loss > max(_LEAST_LOSS, _ERRORS * error) else None


def _worth(view: SeatView, board: Board) -> float:
    """Of a fantasy or closed hand against one opponent, counted from a foul."""
    rules = view.public.rules
    verdict = showdown.judge(rules, board, view.streak)
    if verdict.foul:
        return 0
    if verdict.special:
        return showdown.SPECIAL_POINTS[verdict.special] + _FOUL
    rows = sum(row_worth(rules, row, value) for row, value in enumerate(board.strengths))
    return _LEGAL_BOARD + rows + stay_worth(view) * bool(verdict.next_fantasy)
