"""Who owes whom after a game of tricks."""

from collections.abc import Iterator
from itertools import combinations

from engine.sheet import Debt, Sheet, worth
from engine.tricks.rules import Row, TrickRules


def debts(rules: TrickRules, sheet: Sheet[Row], deals: range | None = None) -> list[Debt]:
    """For the whole game, or for some of its deals, over which a debt may run the other way."""
    points = sheet.totals if deals is None else sheet.won_in(deals)
    side_points = [sum(points[each] for each in sheet.side_of(seat)) for seat in range(sheet.players)]
    return [
        Debt(payer, payee, amount) if amount > 0 else Debt(payee, payer, -amount)
        for payer, payee, shares in _accounts(rules, sheet)
        if (amount := worth(side_points[payee] - side_points[payer], rules.stake, shares))
    ]


def _accounts(rules: TrickRules, sheet: Sheet[Row]) -> Iterator[tuple[int, int, int]]:
    """Who settles with whom, and into how many shares their difference is split."""
    if sheet.sides:
        yield from ((one, other, len(sheet.sides[0])) for one, other in zip(*sheet.sides, strict=True))
    elif rules.settle == "pairwise":
        yield from ((one, other, 1) for one, other in combinations(range(sheet.players), 2))
    else:
        winners = [seat for seat, place in enumerate(sheet.places) if place == 1]
        losers = [seat for seat in range(sheet.players) if seat not in winners]
        yield from ((loser, winner, len(winners)) for loser in losers for winner in winners)
