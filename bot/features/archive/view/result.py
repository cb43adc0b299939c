"""A game's result as every client shows it: the places, why someone comes last, and who owes whom."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.debts import left_out
from bot.features.archive.model.holders import Holder
from bot.features.archive.model.result import result_of
from bot.features.archive.view.wording import Wording
from engine.sheet import Sheet
from locales import Words
from render.names import departures

_MEDALS = 3


@dataclass(frozen=True)
class Contender:
    """A side, or a player who stands alone."""

    place: int
    seats: tuple[int, ...]
    total: int
    medal: bool = False


def contenders(sheet: Sheet[Any]) -> list[Contender]:
    """By the points alone, in the order of their seats: how a game under way stands."""
    places = sheet.places
    return [Contender(places[seats[0]], seats, sheet.side_total(seats[0])) for seats in sheet.contenders]


def ranking(entry: Archived) -> list[Contender]:
    """From the first place down. Someone who left a partner to finish alone is listed apart."""
    result, sheet = result_of(entry), entry.sheet
    ranked = []
    for has_forfeited in (False, True):
        for side in sheet.contenders:
            if seats := tuple(seat for seat in side if bool(result.forfeits[seat]) == has_forfeited):
                place = result.places[seats[0]]
                medal = result.counts and place <= _MEDALS and not has_forfeited
                ranked.append(Contender(place, seats, sheet.side_total(seats[0]), medal))
    return sorted(ranked, key=lambda contender: contender.place)


def debt_lines(entry: Archived, wording: Wording) -> list[str]:
    """Who owes whom, and then what those debts leave out."""
    t = wording.t

    def name(holder: Holder) -> str:
        return wording.name(holder.seat) if holder.former is None else wording.spelled(holder.name)

    owed = [
        f"{name(debt.debtor)} → {name(debt.creditor)}: {wording.bold(amount(debt.amount, t))}"
        for debt in result_of(entry).debts
    ]
    return owed + [wording.aside(t(f"debts-without-{what}")) for what in left_out(entry)]


def departure_lines(wording: Wording) -> list[str]:
    return departures(wording.names, wording.t, wording.spelled)


def why_lines(entry: Archived, wording: Wording) -> list[str]:
    """Who left, and why the places are not those of the points."""
    result, t, spelled = result_of(entry), wording.t, wording.spelled
    said = []
    for seat, (name, forfeit) in enumerate(zip(wording.names, result.forfeits, strict=True)):
        player, owner = entry.players[seat], result.owner(seat)
        if player.level and player.came_late:
            said.append(t("last-removed", name=spelled(owner.name)))
            continue
        said += departures([name], t, spelled) if not forfeit else name.takeover_lines(t, spelled)
        if forfeit:
            said.append(t(f"last-{forfeit}", name=spelled(name.text), owner=spelled(owner.name)))
    return said


def amount(amount: Decimal, t: Words) -> str:
    return f"{amount:.2f}".removesuffix(".00").replace(".", t("decimal-mark"))
