"""A game of which only the day and the totals are known."""

from collections.abc import Sequence
from datetime import date

from bot.features.archive.model.archived import TOTAL, Archived
from bot.features.archive.model.players import Player
from bot.features.people.model.zones import moment_of
from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Extra, Sheet

_EARLIEST_HOUR = 6  # anything before it belongs to the evening before
_USUAL_HOUR = 15  # stays on its day if the club moves its zone by up to eight hours, either way


def moment_on(day: date, zone: str, now: float) -> float:
    """When a game of that day is taken to have ended. Games of one day go by their ids."""
    return max(moment_of(day, zone, _EARLIEST_HOUR), min(moment_of(day, zone, _USUAL_HOUR), now))


def by_totals(
    game: AnyGame,
    rules: HouseRules,
    seats: Sequence[tuple[Player, int]],
    *,
    chat: int,
    ended_at: float,
    topic: int = 0,
    note: str = "",
) -> Archived:
    """It has no id until it is stored. In pairs, the seats' order decides the sides."""
    extras = tuple(Extra(0, seat, total, TOTAL) for seat, (_, total) in enumerate(seats))
    return Archived(
        id=0,
        chat=chat,
        topic=topic,
        game=game,
        live=True,
        status="finished",
        rules=rules,
        players=tuple(player for player, _ in seats),
        sheet=Sheet(len(seats), extras=extras, sides=rules.sides),
        ended_at=ended_at,
        note=note,
    )
