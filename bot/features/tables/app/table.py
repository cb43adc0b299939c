"""What surrounds any game's deal in the app: its seats and clocks, and the result."""

from pydantic import SerializeAsAny

from bot.core.photos import PhotoKey
from bot.features.archive.model.archived import Archived
from bot.features.archive.view.result import Contender, contenders, debt_lines, ranking, why_lines
from bot.features.archive.view.wording import Wording, wording_of
from bot.features.tables.app.game import OpaqueViews, OwnPlay, PublicPlay, View
from bot.features.tables.view.table import OwnSeat, PublicTable, TurnClock, running_score
from engine.game import AnyPublicView
from locales import Words
from render.names import Name


class SeatFrame(View):
    name: str
    photo: str  # its key
    total: int
    is_computer: bool
    is_away: bool


class ResultFrame(View):
    title: str
    places: list[Contender]  # from the first down
    debts: list[str]
    reasons: list[str]  # who left, and why the places are not those of the points
    story: list[str]  # how it was won, and the records that fell
    can_play_on: bool


class SharedView(View):
    """The same for every seat and watcher who reads one language."""

    id: int
    title: str
    status: str
    has_hints: bool
    is_in_tournament: bool  # so it has no pause and no rematch
    is_daily: bool  # its result is in the day's standings
    seats: list[SeatFrame]
    clocks: dict[int, TurnClock]  # by seat
    overdue_turns: dict[int, int]  # by seat, those that the others may hand to the computer
    sides: list[Contender]  # none unless it is played in pairs
    play: SerializeAsAny[PublicPlay]
    result: ResultFrame | None


class OwnView(View):
    seat: int
    turn: int | None
    away: str  # why the computer has the seat
    has_missed: bool
    review_link: str  # once there is one to ask for; the chat serves it when the table is gone
    play: SerializeAsAny[OwnPlay]


def reader_of(table: PublicTable, t: Words) -> Wording:
    return Wording(t, tuple(Name(seat.name) for seat in table.seats))


def shared_view(
    table: PublicTable,
    public: AnyPublicView,
    views: OpaqueViews,
    t: Words,
    ended: Archived | None,
    story: list[str],
    photo_key: PhotoKey,
) -> SharedView:
    return SharedView(
        id=table.id,
        title=t(f"game-{table.game.name}"),
        status=table.status,
        has_hints=table.has_hints,
        is_in_tournament=table.venue.is_tournament,
        is_daily=table.venue.is_daily,
        seats=[
            SeatFrame(
                name=seat.name,
                photo=photo_key(seat.user),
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
        sides=contenders(table.sheet) if table.sheet.sides else [],
        play=views.public(public, reader_of(table, t)),
        result=_result(table, ended, story, t) if ended else None,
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


def _result(table: PublicTable, ended: Archived, story: list[str], t: Words) -> ResultFrame:
    wording = wording_of(ended, t)
    return ResultFrame(
        title=t(f"game-{table.status}"),
        places=ranking(ended),
        debts=debt_lines(ended, wording),
        reasons=[*why_lines(ended, wording), *filter(None, [running_score(table, wording)])],
        story=story,
        can_play_on=table.offers_to_play_on,
    )
