"""A table as everyone may see it, and as one player may. Clients draw from these and from nothing else."""

from dataclasses import dataclass
from typing import Any

from bot.features.archive.model.players import FormerPlayer
from bot.features.tables.model import sides, stopping
from bot.features.tables.model.table import AnyTable, Away, Status
from bot.features.tables.model.venues import Venue
from engine.game import AnyPublicView, AnySeatView, Level, OpaqueGame
from engine.options import HouseRules
from engine.sheet import Sheet


@dataclass(frozen=True, slots=True)
class TurnClock:
    """It runs alike for a move that will make itself, so that it tells nobody of a singleton."""

    limit: float
    spent: float
    since: float | None  # the uptime at which so much was spent; None while it is stopped


@dataclass(frozen=True, slots=True)
class PublicSeat:
    name: str
    username: str | None
    level: Level | None
    away: Away | None
    is_host: bool
    former: tuple[FormerPlayer, ...]
    overdue_turn: int | None  # the number of one that the others may hand to the computer
    clock: TurnClock | None


@dataclass(frozen=True, slots=True)
class StopQuestion:
    votes: int
    needed: int
    is_past_half_way: bool


@dataclass(frozen=True, slots=True)
class PublicTable:
    id: int
    number: int
    venue: Venue
    game: OpaqueGame
    rules: HouseRules
    clock: int
    status: Status
    is_open: bool
    has_started: bool
    is_rated: bool
    has_hints: bool
    is_archived: bool
    has_standing_host: bool  # who opened the lobby, and has no seat in it
    seats: tuple[PublicSeat, ...]
    sheet: Sheet[Any]
    stop: StopQuestion | None
    lobby_sides: tuple[int, ...]  # by seat, until the start; the sheet has them from then on


@dataclass(frozen=True, slots=True)
class OwnSeat:
    table: PublicTable
    index: int
    view: AnySeatView
    draft: str
    turn: int | None  # the number of the one to be made now
    is_automatic: bool  # that move will make itself
    has_missed: bool  # the clock made its last move

    @property
    def away(self) -> Away | None:
        return self.table.seats[self.index].away


def public_table(table: AnyTable) -> PublicTable:
    stop = None
    if table.stop_asked_at is not None:
        stop = StopQuestion(len(table.stop_votes), stopping.votes_needed(table), table.is_past_half_way)
    return PublicTable(
        id=table.id,
        number=table.number,
        venue=table.venue,
        game=table.game,
        rules=table.rules,
        clock=table.clock,
        status=table.status,
        is_open=table.is_open,
        has_started=table.has_started,
        is_rated=table.is_rated,
        has_hints=table.has_hints,
        is_archived=table.is_archived,
        has_standing_host=table.host is not None and table.index_of(table.host) is None,
        seats=tuple(_public_seat(table, index) for index in range(len(table.seats))),
        sheet=table.sheet,
        stop=stop,
        lobby_sides=tuple(sides.of_seats(table)) if table.rules.sides and not table.has_started else (),
    )


def public_view(table: AnyTable) -> AnyPublicView:
    return table.game.public_view(table.state)


def own_seat(table: AnyTable, user: int | None, public: PublicTable | None = None) -> OwnSeat:
    """`public` spares building that again for each seat."""
    index = table.require_seat(user)
    seat, view, length = table.seats[index], table.view_of(index), table.deal_source.length
    return OwnSeat(
        table=public or public_table(table),
        index=index,
        view=view.in_game_of(length) if length else view,
        draft=seat.draft,
        turn=seat.turn.number if seat.turn and table.status == "playing" else None,
        is_automatic=seat.turn is not None and seat.turn.automatic_after is not None,
        has_missed=seat.missed > 0,
    )


def _public_seat(table: AnyTable, index: int) -> PublicSeat:
    seat = table.seats[index]
    holds_up = table.status == "playing" and seat.present
    turn = seat.turn if seat.present else None
    return PublicSeat(
        name=seat.name,
        username=seat.username,
        level=seat.level,
        away=seat.away,
        is_host=seat.user is not None and seat.user == table.host,
        former=seat.former,
        overdue_turn=seat.turn.number if holds_up and seat.turn and seat.turn.overdue else None,
        clock=TurnClock(turn.limit, turn.spent, turn.since) if turn and turn.limit else None,
    )
