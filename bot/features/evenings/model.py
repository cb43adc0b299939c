"""An evening's hours, and its balances settled in few payments."""

from collections.abc import Hashable, Iterator, Mapping
from datetime import date, timedelta
from decimal import Decimal
from itertools import combinations, pairwise
from typing import TypeVar

from bot.features.people.model.zones import local, moment_of
from locales.typed.dates import read_past_day
from locales.typed.lexicon import keywords

T = TypeVar("T", bound=Hashable)

DAY_BEGINS = 6  # o'clock: a game that ends at two in the morning belongs to the evening before
MOST_SEARCHED = 14  # people; the search for those who can settle among themselves doubles with each


def day_of(moment: float, zone: str) -> date:
    return (local(moment, zone) - timedelta(hours=DAY_BEGINS)).date()


def bounds(day: date, zone: str) -> tuple[float, float]:
    return moment_of(day, zone, DAY_BEGINS), moment_of(day + timedelta(days=1), zone, DAY_BEGINS)


def read_evening(text: str, now: float, zone: str) -> date:
    """`25.12`, `today` or `yesterday`, and nothing besides."""
    if word := keywords("today", "yesterday", of="evening").get(text):
        return day_of(now, zone) - timedelta(days=word == "yesterday")
    return read_past_day(text, local(now, zone).date())


def payments(balances: Mapping[T, Decimal]) -> list[tuple[T, T, Decimal]]:
    """Who pays whom how much. Nobody both pays and is paid, and n people need at most n − 1 payments."""
    unsettled = {who: balance for who, balance in balances.items() if balance}
    return [payment for circle in _circles(unsettled) for payment in _settle(circle)]


def _circles(balances: dict[T, Decimal]) -> list[dict[T, Decimal]]:
    """Split people into as many circles with a zero sum as can be found, since each saves a payment."""
    circles, left = [], dict(balances)
    for one, other in combinations(balances, 2):
        if one in left and other in left and left[one] == -left[other]:
            circles.append({one: left.pop(one), other: left.pop(other)})
    if len(left) > MOST_SEARCHED:
        return [*circles, left]
    people, sums = list(left), [Decimal(0)]
    for who in people:
        sums += [total + left[who] for total in sums]
    # A set of people is a bit mask. Among the sets that sum to zero, find the longest chain in which each
    # contains the one before: the differences between its links are the most circles that there can be.
    chains: dict[int, list[int]] = {0: [0]}
    for members in (members for members, total in enumerate(sums) if members and not total):
        chains[members] = [*max((c for inner, c in chains.items() if not inner & ~members), key=len), members]
    chain = chains[len(sums) - 1]
    for inner, outer in pairwise(chain):
        circles.append({who: left[who] for bit, who in enumerate(people) if (outer ^ inner) >> bit & 1})
    return circles


def _settle(circle: dict[T, Decimal]) -> Iterator[tuple[T, T, Decimal]]:
    """The biggest loser pays the biggest winner, and so on."""
    while any(circle.values()):
        debtor, creditor = min(circle, key=circle.__getitem__), max(circle, key=circle.__getitem__)
        amount = min(-circle[debtor], circle[creditor])
        circle[debtor] += amount
        circle[creditor] -= amount
        yield debtor, creditor, amount
