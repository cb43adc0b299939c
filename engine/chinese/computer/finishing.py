"""Finishes a placement that a player began, and leaves their cards where they put them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from engine.cards import Card
from engine.chinese.board import BOTTOM, MIDDLE, ROW_SIZES, TOP, Board
from engine.chinese.computer import by_thumb
from engine.chinese.computer.worth import row_worth
from engine.chinese.hands import strength
from engine.chinese.rules import Rules
from engine.chinese.views import SeatView

_TRIED = 6  # of the best fillings of a row

_Row = tuple[Card, ...]


def finish(view: SeatView, begun: Board) -> Board | None:
    """The whole placement. None if no way to finish a whole board was found that does not foul."""
    rest = tuple(card for card in view.hand if card not in begun.cards)
    if view.sets_whole_board:
        return _whole_board(view.public.rules, begun, rest)
    later = replace(view, board=view.board + begun, hand=rest, to_place=view.to_place - len(begun.cards))
    return begun + by_thumb.place(later, Random(0), careful=True)


def _whole_board(rules: Rules, begun: Board, rest: _Row) -> Board | None:
    def worth(board: Board) -> float:
        return sum(row_worth(rules, row, value) for row, value in enumerate(board.strengths))

    return max(
        (b for b in _boards(rules, begun, rest) if not rules.foul(b.strengths)), key=worth, default=None
    )


def _boards(rules: Rules, begun: Board, rest: _Row) -> Iterator[Board]:
    # A low middle needs its cards more than the bottom does.
    first, second = (MIDDLE, BOTTOM) if rules.low_middle else (BOTTOM, MIDDLE)
    for one in _fillings(rules, begun, first, rest)[:_TRIED]:
        left = [card for card in rest if card not in one]
        others = _fillings(rules, begun, second, left)
        if not rules.low_middle:
            others = [other for other in others if strength(other) <= strength(one)]
        for other in others[:_TRIED]:
            rows = {first: one, second: other}
            for top in _fillings(rules, begun, TOP, [card for card in left if card not in other]):
                yield Board(top, rows[MIDDLE], rows[BOTTOM])


def _fillings(rules: Rules, begun: Board, row: int, cards: Sequence[Card]) -> list[_Row]:
    """Every way to fill a row, the best first."""
    lying = begun.rows[row]
    filled = (lying + added for added in combinations(cards, ROW_SIZES[row] - len(lying)))
    return sorted(filled, key=strength, reverse=not (rules.low_middle and row == MIDDLE))
