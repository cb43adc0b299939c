"""How a game came out: the places, who owes whom, and who left."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.debts import Party, debts, left_out
from bot.features.archive.view.wording import Wording
from engine.sheet import Sheet
from locales import Words
from render.names import departures


@dataclass(frozen=True)
class Contender:
    """A side, or a player who has no partner."""

    place: int
    seats: tuple[int, ...]
    total: int


def contenders(sheet: Sheet[Any]) -> list[Contender]:
    """In the order of their seats."""
    places = sheet.places
    return [Contender(places[seats[0]], seats, sheet.side_total(seats[0])) for seats in sheet.contenders]


def ranking(sheet: Sheet[Any]) -> list[Contender]:
    """From the first place down."""
    return sorted(contenders(sheet), key=lambda contender: contender.place)


def debt_lines(entry: Archived, wording: Wording) -> list[str]:
    """Who owes whom, and then what those debts leave out."""
    t = wording.t

    def name(party: Party) -> str:
        return wording.spelled(party.former_name) if party.former_name else wording.name(party.seat)

    owed = [
        f"{name(debt.debtor)} → {name(debt.creditor)}: {wording.bold(amount(debt.amount, t))}"
        for debt in debts(entry)
    ]
    return owed + [t(f"debts-without-{what}") for what in left_out(entry)]


def departure_lines(wording: Wording) -> list[str]:
    return departures(wording.names, wording.t, wording.spelled)


def amount(amount: Decimal, t: Words) -> str:
    return f"{amount:.2f}".removesuffix(".00").replace(".", t("decimal-mark"))
