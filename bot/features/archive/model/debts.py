"""Who owes whom. Where a seat changed hands, each person owes for the deals that were theirs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.holders import Holder, spells
from bot.features.house_rules.model.seats import pair_stakes, without_pair_stakes


@dataclass(frozen=True)
class Owed:
    debtor: Holder
    creditor: Holder
    amount: Decimal


def owed(entry: Archived) -> list[Owed]:
    seats = [spells(entry, seat) for seat in range(len(entry.players))]
    changes = sorted({0, *(spell.deals.stop for held in seats for spell in held)})
    balances: defaultdict[tuple[Holder, Holder], Decimal] = defaultdict(Decimal)
    for start, stop in list(pairwise(changes)) or [(0, 0)]:
        holders = [next(spell.holder for spell in held if spell.deals.stop >= stop) for held in seats]
        newcomers = {holder.seat for holder in holders if holder != seats[holder.seat][0].holder}
        rules = without_pair_stakes(entry.rules, newcomers)
        for debt in entry.game.debts(rules, entry.sheet, range(start, stop) if len(changes) > 2 else None):
            debtor, creditor = holders[debt.debtor], holders[debt.creditor]
            balances[debtor, creditor] += debt.amount
            balances[creditor, debtor] -= debt.amount
    return [Owed(debtor, creditor, amount) for (debtor, creditor), amount in balances.items() if amount > 0]


def left_out(entry: Archived) -> Iterator[Literal["fines", "pairs"]]:
    """What was agreed or written down, and yet is not in the debts."""
    sheet, pairs = entry.sheet, pair_stakes(entry.rules)
    unfined = replace(sheet, extras=tuple(extra for extra in sheet.extras if extra.reason != "adjustment"))
    are_uneven = len({total - other for total, other in zip(sheet.totals, unfined.totals, strict=True)}) > 1
    has_stake = pairs or entry.rules.as_dict().get("stake")
    if has_stake and are_uneven and owed(entry) == owed(replace(entry, sheet=unfined)):
        yield "fines"
    if pairs and sheet.players > 2 and not all(getattr(row, "pairwise", True) for row in sheet.rows):
        yield "pairs"
