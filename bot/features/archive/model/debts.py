"""Who owes whom. Where a seat changed hands, each person owes for the deals that were theirs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import FormerPlayer, Player
from bot.features.house_rules.model.seats import pair_stakes, without_pair_stakes


@dataclass(frozen=True, order=True)
class Party:
    seat: int
    former_name: str = ""  # of someone who no longer holds the seat


@dataclass(frozen=True)
class Owed:
    debtor: Party
    creditor: Party
    amount: Decimal


def debts(entry: Archived) -> list[Owed]:
    played = len(entry.sheet.rows)
    changes = {min(each.last_deal, played) for player in entry.players for each in player.former}
    founders = [_party(entry, seat, deal=0) for seat in range(len(entry.players))]
    balances: defaultdict[tuple[Party, Party], Decimal] = defaultdict(Decimal)
    for start, stop in pairwise(sorted({0, *changes, played})):
        parties = [_party(entry, seat, deal=stop) for seat in range(len(entry.players))]
        newcomers = {party.seat for party in parties if party not in founders}
        rules = without_pair_stakes(entry.rules, newcomers)
        for debt in entry.game.debts(rules, entry.sheet, range(start, stop)):
            debtor, creditor = parties[debt.debtor], parties[debt.creditor]
            balances[debtor, creditor] += debt.amount
            balances[creditor, debtor] -= debt.amount
    return [Owed(debtor, creditor, amount) for (debtor, creditor), amount in balances.items() if amount > 0]


def left_out(entry: Archived) -> Iterator[Literal["fines", "pairs"]]:
    """What was agreed or written down, and yet is not in the debts."""
    sheet, pairs = entry.sheet, pair_stakes(entry.rules)
    unfined = replace(sheet, extras=tuple(extra for extra in sheet.extras if extra.reason != "adjustment"))
    are_uneven = len({total - other for total, other in zip(sheet.totals, unfined.totals, strict=True)}) > 1
    has_stake = pairs or entry.rules.as_dict().get("stake")
    if has_stake and are_uneven and debts(entry) == debts(replace(entry, sheet=unfined)):
        yield "fines"
    if pairs and sheet.players > 2 and not all(getattr(row, "pairwise", True) for row in sheet.rows):
        yield "pairs"


def _party(entry: Archived, seat: int, deal: int) -> Party:
    """Who held the seat in that deal, or for 0 at the start. Someone who came back to it is one party."""
    player = entry.players[seat]
    former = next((each for each in player.former if deal <= each.last_deal), None)
    return Party(seat) if former is None or _is_back(former, player) else Party(seat, former.name)


def _is_back(former: FormerPlayer, player: Player) -> bool:
    return former.user == player.user if former.user else former.name == player.name
