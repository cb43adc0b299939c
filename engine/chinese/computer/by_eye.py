"""Sets a fantasy or closed hand at a glance: a few good bottoms, and the best of what each leaves."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engine.cards import SUITS, Card, rank_of, suit_of
from engine.chinese.board import Board
from engine.chinese.computer.worth import row_worth
from engine.chinese.hands import STRAIGHTS, strength
from engine.chinese.rules import NOT_LOW, Rules

_TRIED = 4  # of the best makings, for the bottom and again for the middle

_Cards = tuple[Card, ...]


def arrange(rules: Rules, hand: Sequence[Card], *, careful: bool, stay: float = 0) -> Board:
    """Unless `careful`, it is a beginner's board: the best hand below, the next best above it.

    `stay` is what a careful player adds for a board that stays in fantasy.
    """
    cards = tuple(sorted(hand, key=rank_of, reverse=True))
    boards = _low_boards(cards) if rules.low_middle else _boards(cards)
    legal = (board for board in boards if not rules.foul(board.strengths))
    fallback = Board(cards[10:13], cards[5:10], cards[:5])
    if not careful:
        return next(legal, fallback)
    return max(legal, key=lambda board: _worth(rules, board, stay), default=fallback)


def _worth(rules: Rules, board: Board, stay: float) -> float:
    rows = list(enumerate(board.strengths))
    return sum(row_worth(rules, *row) for row in rows) + stay * any(rules.stays(*row) for row in rows)


def _boards(cards: _Cards) -> Iterator[Board]:
    for bottom in _makings(cards):
        for middle in _makings(rest := _without(cards, bottom)):
            yield from _filled(middle, bottom, _without(rest, middle))


def _low_boards(cards: _Cards) -> Iterator[Board]:
    lowest = list({card[0]: card for card in cards}.values())[-6:]
    for middle in sorted(combinations(lowest, 5), key=strength)[:_TRIED]:
        if strength(middle) < NOT_LOW:
            for bottom in _makings(rest := _without(cards, middle)):
                yield from _filled(middle, bottom, _without(rest, bottom))


def _filled(middle: _Cards, bottom: _Cards, rest: _Cards) -> Iterator[Board]:
    """The best top from the rest, or else the lowest; what remains makes up the other rows."""
    grouped = tuple(card for group in _groups(rest) for card in group)
    best_set = tuple(_groups(rest)[0][:3])
    for top in ((best_set + _without(rest, best_set))[:3], grouped[-3:]):
        spare = _without(grouped, top)[::-1]
        for order in (spare, spare[::-1]):
            gap = 5 - len(middle)
            yield Board(top, middle + order[:gap], (bottom + order[gap:])[:5])


def _makings(cards: _Cards) -> list[_Cards]:
    """The cards that make a hand, without kickers; the best first."""
    groups = _groups(cards)
    sets = [group for group in groups if len(group) > 1]
    found: list[_Cards] = [groups[0], *sets[1:2]]
    if len(sets) > 1 and len(sets[0]) < 4:
        found.append(sets[0] + sets[-1][:2])
    by_rank = {card[0]: card for card in cards}
    found += [tuple(map(by_rank.__getitem__, run)) for run in STRAIGHTS if set(run) <= by_rank.keys()][-2:]
    for suit in SUITS:
        suited = [card for card in cards if suit_of(card) == suit]
        if len(suited) >= 5:
            found.append(max(combinations(suited[:7], 5), key=strength))
    return sorted(found, key=strength, reverse=True)[:_TRIED]


def _groups(cards: _Cards) -> list[_Cards]:
    """Cards by rank: the largest sets first, and the higher of equal ones."""
    groups: dict[str, _Cards] = {}
    for card in cards:
        groups[card[0]] = (*groups.get(card[0], ()), card)
    return sorted(groups.values(), key=len, reverse=True)


def _without(cards: _Cards, taken: _Cards) -> _Cards:
    return tuple(card for card in cards if card not in taken)
