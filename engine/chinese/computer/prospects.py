"""What comes of several placements when each meets the same draws."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from engine.chinese import showdown
from engine.chinese.board import Board
from engine.chinese.computer.worth import row_worth, stay_worth
from engine.chinese.draft import Placing
from engine.chinese.views import SeatView
from engine.game import Prospect

_ERRORS = 3.0  # standard errors
_LEAST_LOSS = 1.0  # against one opponent; neither the network nor the rows' worths can be trusted with less
_FOUL = 6  # what it costs
_LEGAL_BOARD = 1.5  # with the rows' worths, this makes a middling board gain as much on a foul


def prospects(view: SeatView, placements: Sequence[Board], rng: Random) -> list[Prospect]:
    if view.sets_whole_board:
        best = _worth(view, placements[0])
        return [_prospect(view, board, best - _worth(view, board)) for board in placements]
    # These bring NumPy, which only worker processes should load.
    from engine.chinese.computer import search
    from engine.chinese.computer.network import FANTASY, FOUL, POINTS

    outlooks, found = search.outlooks_of(view, placements, rng), []
    for added, own in zip(placements, outlooks, strict=True):
        gaps = outlooks[0, :, POINTS] - own[:, POINTS]
        error, means = float(gaps.std()) / sqrt(len(gaps)), own.mean(axis=0).tolist()
        found.append(_prospect(view, added, float(gaps.mean()), error, means[FOUL], means[FANTASY]))
    return found


def _prospect(
    view: SeatView, added: Board, loss: float, error: float = 0, fouls: float = 0, fantasy: float = 0
) -> Prospect:
    """What the rules can tell for certain takes the place of the network's guess."""
    placing, means = Placing(view).of_typed(added), {}
    if verdict := placing.verdict:
        fouls, fantasy = float(bool(verdict.foul)), float(bool(verdict.next_fantasy))
        means["royalties"] = float(verdict.total_royalties)
    elif placing.fouls:
        fouls = 1
    chances = {"fouls": fouls}
    if view.public.rules.has_fantasy:
        chances["fantasy"] = min(fantasy, 1 - fouls)  # the network guesses the two apart
    is_mistake = loss > max(_LEAST_LOSS, _ERRORS * error)
    return Prospect(str(added), loss * (view.public.players - 1), is_mistake, chances, means)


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
