"""What to bid and which trump to name, by rule of thumb."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp

from engine.tricks.computer.odds import K, holds, worth
from engine.tricks.computer.position import ABOVE, JOKERS, SUIT_OF, Cards, Position, each
from engine.tricks.rules import Kind, TrickRules


def promise(position: Position, seat: int, hand: Cards) -> float:
    """How many tricks some cards should take, before the first is played."""
    unseen, rivals = position.live & ~hand, len(position.hands) - 1
    count, ruffers = unseen.bit_count(), (unseen & position.trumps).bit_count()
    tricks, lead = float((hand & JOKERS).bit_count()), 0.0
    for card in each(hand & ~JOKERS):
        higher = (unseen & ABOVE[card]).bit_count()
        lower = (unseen & SUIT_OF[card]).bit_count() - higher
        is_trump = card & position.trumps > 0
        kept = worth(count, position.left, rivals, higher, lower, ruffers, is_trump)
        tricks += kept
        if seat == position.turn:
            led = holds(count, position.left, rivals, 0, higher, lower, 0 if is_trump else ruffers)
            lead = max(lead, led - kept)
    return tricks + lead


def expected_tricks(position: Position, seat: int, earlier: Sequence[int]) -> float:
    """A hand's promise, less when those before it have bid high and more when they have bid low."""
    players = len(position.hands)
    tricks = promise(position, seat, position.hands[seat]) * K["MU"]
    claimed = sum(earlier) - len(earlier) * (position.left - tricks) / (players - 1)
    return tricks - K["PULL"] * claimed * min(1, tricks)


def best_bid(rules: TrickRules, kind: Kind, cards: int, tricks: float, allowed: Iterable[int]) -> int:
    points = _points_by_bid(rules, kind, cards, round(tricks, 1))
    return max(allowed, key=points.__getitem__)


@lru_cache(maxsize=4096)
def _points_by_bid(rules: TrickRules, kind: Kind, cards: int, tricks: float) -> list[float]:
    """What each bid earns on average at this table, if the tricks taken scatter about the expected."""
    variance = (K["SIG"] + K["SIG2"] * max(tricks, 0)) * (3 if kind == "dark" else 1)
    scatter = [exp(-((taken - tricks) ** 2) / (2 * variance)) for taken in range(cards + 1)]
    points = []
    for bid in range(cards + 1):
        chances = [chance * (K["BOOST"] if taken == bid else 1) for taken, chance in enumerate(scatter)]
        earned = sum(chance * rules.points(kind, cards, bid, taken) for taken, chance in enumerate(chances))
        points.append(earned / sum(chances))
    return points
