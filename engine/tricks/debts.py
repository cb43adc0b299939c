"""Who owes whom after a game of tricks."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations

from engine.sheet import Debt, Sheet, shares, worth
from engine.tricks.rules import Row, TrickRules


def debts(rules: TrickRules, sheet: Sheet[Row], deals: range | None = None) -> list[Debt]:
    """For the whole game, or for some of its deals, over which a debt may run the other way.

    Those deals' part is what they add to the debt so far, so that the parts add up however they round.
    """
    before = _balances(rules, sheet, sheet.won_in(range(deals.start if deals else 0)))
    after = _balances(rules, sheet, sheet.totals if deals is None else sheet.won_in(range(deals.stop)))
    return [
        Debt(payer, payee, amount) if amount > 0 else Debt(payee, payer, -amount)
        for payer, payee in after
        if (amount := after[payer, payee] - before[payer, payee])
    ]


def _balances(rules: TrickRules, sheet: Sheet[Row], points: Sequence[int]) -> dict[tuple[int, int], Decimal]:
    """By payer and payee."""
    won = [sum(points[each] for each in sheet.side_of(seat)) for seat in range(sheet.players)]
    return {
        (payer, payee): shares(worth(won[payee] - won[payer], rules.stake), len(sharers))[index]
        for sharers in _accounts(rules, sheet)
        for index, (payer, payee) in enumerate(sharers)
    }


def _accounts(rules: TrickRules, sheet: Sheet[Row]) -> Iterator[list[tuple[int, int]]]:
    """For each debt, the payers and payees who share it."""
    if sheet.sides:
        yield list(zip(*sheet.sides, strict=True))
    elif rules.settle == "pairwise":
        yield from ([pair] for pair in combinations(range(sheet.players), 2))
    else:
        winners = [seat for seat, place in enumerate(sheet.places) if place == 1]
        losers = [seat for seat in range(sheet.players) if seat not in winners]
        yield from ([(loser, winner) for winner in winners] for loser in losers)
