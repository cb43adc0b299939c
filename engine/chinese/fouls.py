"""Whether a board that is still being built can only foul."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement

from engine.cards import SUITS, Card, suit_of
from engine.chinese.board import BOTTOM, MIDDLE, TOP, Board
from engine.chinese.hands import Strength, strength, strength_of_ranks
from engine.chinese.rules import NOT_LOW, Rules
from engine.chinese.showdown import judge

_WIDE_OPEN = 4  # with so many free places, a row is taken to reach whatever it needs


def foul_is_certain(rules: Rules, board: Board, unseen: Sequence[Card]) -> bool:
    """True only if no cards among `unseen` make the board legal.

    Each row is completed on its own, so two rows that need the same card get the benefit of the doubt.
    """
    if board.is_full:
        return judge(rules, board).foul is not None
    room = board.room
    floor = min(_outcomes(board.top, room[TOP], unseen), default=0)
    if rules.low_middle:
        if strength(board.middle) >= NOT_LOW:
            return True
        if room[MIDDLE] < _WIDE_OPEN and all(
            s >= NOT_LOW for s in _outcomes(board.middle, room[MIDDLE], unseen)
        ):
            return True
    elif room[MIDDLE] < _WIDE_OPEN:
        if not (enough := [s for s in _outcomes(board.middle, room[MIDDLE], unseen) if s >= floor]):
            return True
        floor = min(enough)
    return room[BOTTOM] < _WIDE_OPEN and all(s < floor for s in _outcomes(board.bottom, room[BOTTOM], unseen))


def _outcomes(row: tuple[Card, ...], room: int, unseen: Sequence[Card]) -> Iterator[Strength]:
    """Every strength that a row can end with."""
    if not room:
        yield strength(row)
        return
    held, outs = [card[0] for card in row], Counter(card[0] for card in unseen)
    for drawn in combinations_with_replacement(outs, room):
        if all(drawn.count(rank) <= outs[rank] for rank in drawn):
            yield strength_of_ranks("".join(sorted([*held, *drawn])), False)
    for suit in SUITS:
        if len(row) + room == 5 and all(suit_of(card) == suit for card in row):
            for cards in combinations([card for card in unseen if suit_of(card) == suit], room):
                yield strength(row + cards)
