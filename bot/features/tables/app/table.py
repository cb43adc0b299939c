"""The table round any game's deal: its seats and clocks, and the result."""

from typing import Any

from pydantic import SerializeAsAny

from bot.core.names import isolated
from bot.features.archive.chat.audience import name_of
from bot.features.archive.chat.result import amount
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.debts import Party, debts
from bot.features.tables.app.game import OpaqueViews, OwnPlay, PublicPlay, Reader, View
from bot.features.tables.view.table import OwnSeat, PublicTable, TurnClock
from engine.game import AnyPublicView
from engine.sheet import Sheet
from locales import Words
from render.names import departures


class Seat(View):
    name: str
    total: int
    is_computer: bool
    is_away: bool


class Place(View):
    place: int
    seats: list[int]
    total: int


class Result(View):
    title: str
    places: list[Place]  # from the first down
    debts: list[str]
    departures: list[str]


class SharedView(View):
    """The same for every seat and watcher who reads one language."""

    id: int
    title: str
    status: str
    has_hints: bool
    is_in_tournament: bool  # so it has no pause and no rematch
    seats: list[Seat]
    clocks: dict[int, TurnClock]  # by seat
    overdue_turns: dict[int, int]  # by seat, those that the others may hand to the computer
    sides: list[Place]  # none unless it is played in pairs
    play: SerializeAsAny[PublicPlay]
    result: Result | None


class OwnView(View):
    seat: int
    turn: int | None
    away: str  # why the computer has the seat
    has_missed: bool
    review_link: str  # once there is one to ask for; the chat serves it when the table is gone
    play: SerializeAsAny[OwnPlay]


def reader_of(table: PublicTable, t: Words) -> Reader:
    return Reader(t, tuple(isolated(seat.name) for seat in table.seats))


def shared_view(
    table: PublicTable, public: AnyPublicView, views: OpaqueViews, t: Words, ended: Archived | None
) -> SharedView:
    return SharedView(
        id=table.id,
        title=t(f"game-{table.game.name}"),
        status=table.status,
        has_hints=not table.is_rated,
        is_in_tournament=not table.venue.waits_for_players,
        seats=[
            Seat(
                name=seat.name,
                total=total,
                is_computer=seat.level is not None,
                is_away=seat.away is not None,
            )
            for seat, total in zip(table.seats, table.sheet.totals, strict=True)
        ],
        clocks={index: seat.clock for index, seat in enumerate(table.seats) if seat.clock},
        overdue_turns={
            index: seat.overdue_turn for index, seat in enumerate(table.seats) if seat.overdue_turn
        },
        sides=_places(table.sheet) if table.sheet.sides else [],
        play=views.public(public, reader_of(table, t)),
        result=_result(ended, t(f"game-{table.status}"), t) if ended else None,
    )


def own_view(own: OwnSeat, views: OpaqueViews, t: Words, review_link: str) -> OwnView:
    return OwnView(
        seat=own.index,
        turn=None if own.away else own.turn,
        away=t(f"away-{own.away}", paused=int(own.table.status == "paused")) if own.away else "",
        has_missed=own.has_missed,
        review_link=review_link,
        play=views.own(own.view, own.draft, t),
    )


def _places(sheet: Sheet[Any]) -> list[Place]:
    sides, places = sheet.sides or [(seat,) for seat in range(sheet.players)], sheet.places
    return [
        Place(place=places[side[0]], seats=list(side), total=sum(sheet.totals[seat] for seat in side))
        for side in sides
    ]


def _result(ended: Archived, title: str, t: Words) -> Result:
    def name(party: Party) -> str:
        return isolated(party.former_name or ended.players[party.seat].name)

    return Result(
        title=title,
        places=sorted(_places(ended.sheet), key=lambda each: each.place),
        debts=[
            f"{name(debt.debtor)} → {name(debt.creditor)}: {amount(debt.amount, t)}" for debt in debts(ended)
        ],
        departures=departures([name_of(player) for player in ended.players], t, isolated),
    )
