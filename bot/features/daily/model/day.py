"""One game's deals on one date: their cards, and when the date begins and ends."""

import hmac
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bot.features.people.model.zones import local, moment_of
from bot.features.tables.model.deal_sources import Duplicate
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import DailyVenue
from engine.cards import Card
from engine.game import Level, OpaqueGame
from engine.options import HouseRules

ONE_DAY = timedelta(days=1)
GRACE_MINUTES = 15  # after midnight, to finish what was begun
FURTHEST_ZONE = timedelta(days=2)  # between the dates of any two


@dataclass(frozen=True, kw_only=True)
class Day:
    """All that a game depends on is stored with it, so an upgrade changes only the days to come."""

    id: int
    date: date
    game: OpaqueGame
    rules: HouseRules
    players: int
    rivals: Level
    cards: Duplicate
    has_levels: bool  # each level of computer player has played the seat
    is_closed: bool


def day_of(table: AnyTable) -> int | None:
    return table.venue.day if isinstance(table.venue, DailyVenue) else None


def shuffled(key: bytes, day: date, game: str, cards: Sequence[Card], deals: int) -> Duplicate:
    """Each card lies by its own keyed hash, so no number of known deals tells anything of another."""

    def deck(deal: int) -> str:
        def place(card: Card) -> bytes:
            return hmac.digest(key, f"{day} {game} {deal} {card}".encode(), "sha256")

        return " ".join(sorted(cards, key=place))

    return Duplicate([deck(deal) for deal in range(deals)])


def today(now: float, zone: str, dealt: Mapping[date, bool]) -> date:
    """`dealt` has the dates with cards, and whether each has closed.

    A change of zone can turn the calendar back, and nobody may then play cards that are known. A date far
    ahead came from a clock that was wrong, and holds nothing up.
    """
    here = local(now, zone).date()
    day = max([here, *(each for each in dealt if each <= here + FURTHEST_ZONE)])
    while dealt.get(day):
        day += ONE_DAY
    return day


def ends_at(day: date, zone: str) -> float:
    return moment_of(day + ONE_DAY, zone)


def closes_at(day: date, zone: str) -> float:
    return ends_at(day, zone) + 60 * GRACE_MINUTES
