"""A table as everyone may see it, and as one player may. Clients draw from these and from nothing else."""

from dataclasses import dataclass
from typing import Any, Literal

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import FormerPlayer
from bot.features.archive.view.wording import Wording
from bot.features.house_rules.model.seats import pair_stakes
from bot.features.tables.model import playing_on, sides, speed, stopping
from bot.features.tables.model.table import AnyTable, Away, Status
from bot.features.tables.model.venues import Venue
from engine.game import AnyPublicView, AnySeatView, Level, OpaqueGame
from engine.options import HouseRules
from engine.sheet import Sheet
from locales import signed


@dataclass(frozen=True, slots=True)
class TurnClock:
    """It runs alike for a move that will make itself, so that it tells nobody of a singleton."""

    limit: float
    spent: float
    since: float | None  # the uptime at which so much was spent; None while it is stopped


@dataclass(frozen=True, slots=True)
class PublicSeat:
    name: str
    user: int | None
    username: str | None
    level: Level | None
    away: Away | None
    is_host: bool
    former: tuple[FormerPlayer, ...]
    overdue_turn: int | None  # the number of a turn so late that the others may hand the seat over
    clock: TurnClock | None


@dataclass(frozen=True, slots=True)
class StopQuestion:
    votes: int
    needed: int
    # In a rated game, stopping now rates it as it stands, or may put whoever stops it last.
    effect_on_ratings: Literal["counts", "resigns"] | None


@dataclass(frozen=True, slots=True)
class PublicTable:
    """Facts that few screens need are properties, since one of these is built for every drawing."""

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
    sheet: Sheet[Any]  # with the score of the games that it plays on from
    plays_on: bool
    offers_to_play_on: bool
    stop: StopQuestion | None
    ended: Archived | None  # the game, once it is over
    lobby_sides: tuple[int, ...]  # by seat, until the start; the sheet has them from then on

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    # The lobby.

    @property
    def most_seats(self) -> int:
        return self.game.seats(self.rules)[-1]

    @property
    def can_start(self) -> bool:
        return len(self.seats) in self.game.seats(self.rules)

    @property
    def has_guests(self) -> bool:
        """Whether any person but the host is seated."""
        return any(not (seat.level or seat.is_host) for seat in self.seats)

    @property
    def lobby_order(self) -> list[int]:
        """The seats, with partners next to each other."""
        seats = range(len(self.seats))
        return sorted(seats, key=self.lobby_sides.__getitem__) if self.lobby_sides else list(seats)

    # The game.

    @property
    def is_paused(self) -> bool:
        return self.status == "paused"

    @property
    def can_pause(self) -> bool:
        return self.venue.waits_for_players

    @property
    def can_stop(self) -> bool:
        return not (self.venue.is_tournament or self.venue.is_daily)

    @property
    def has_archived_deal(self) -> bool:
        return self.is_archived and bool(self.sheet.rows)

    @property
    def overdue_turns(self) -> dict[int, int]:
        """By seat."""
        return {index: seat.overdue_turn for index, seat in enumerate(self.seats) if seat.overdue_turn}

    @property
    def seats_given_up(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.away == "left"]

    @property
    def has_lapsed_stakes(self) -> bool:
        """Whether a stake was agreed between two seats, one of which has changed hands since."""
        taken_over = {index for index, seat in enumerate(self.seats) if seat.former}
        return any(taken_over & {a, b} for stakes in pair_stakes(self.rules).values() for a, b, _ in stakes)


@dataclass(frozen=True, slots=True)
class OwnSeat:
    table: PublicTable
    index: int
    view: AnySeatView
    draft: str
    turn: int | None  # the number of the one that the player may answer now
    is_automatic: bool  # that move will make itself
    has_missed: bool  # the clock made its last move

    @property
    def away(self) -> Away | None:
        return self.table.seats[self.index].away

    @property
    def must_move(self) -> bool:
        return self.turn is not None and not self.is_automatic


def public_table(table: AnyTable) -> PublicTable:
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
        sheet=table.shown_sheet,
        plays_on=bool(table.carried if table.has_started else table.plays_on_from),
        offers_to_play_on=playing_on.is_offered(table),
        stop=None if table.stop_asked_at is None else _stop_question(table),
        ended=table.archived() if table.has_started and not table.is_open else None,
        lobby_sides=tuple(sides.of_seats(table)) if table.rules.sides and not table.has_started else (),
    )


def running_score(table: PublicTable, wording: Wording) -> str | None:
    """A line for the result, whose places and debts are this game's alone."""
    if not table.plays_on:
        return None
    totals = sorted(enumerate(table.sheet.totals), key=lambda each: -each[1])
    said = (f"{wording.name(seat)}\u00a0{wording.bold(signed(total))}" for seat, total in totals)
    return wording.t("running-score", totals=", ".join(said))


def public_view(table: AnyTable) -> AnyPublicView:
    return table.game.public_view(table.shown_state)


def own_seat(table: AnyTable, user: int | None, public: PublicTable | None = None) -> OwnSeat:
    """`public` spares building that again for each seat."""
    index = table.require_seat(user)
    seat, length = table.seats[index], table.deal_source.length
    view = table.game.seat_view(table.shown_state, index)
    may_answer = seat.present and table.status == "playing"
    if seat.turn and seat.turn.automatic_after is not None and speed.is_fleeting(table):
        may_answer = False  # it would only flash by
    return OwnSeat(
        table=public or public_table(table),
        index=index,
        view=view.in_game_of(length) if length else view,
        draft=seat.draft,
        turn=seat.turn.number if seat.turn and may_answer else None,
        is_automatic=seat.turn is not None and seat.turn.automatic_after is not None,
        has_missed=seat.missed > 0,
    )


def _stop_question(table: AnyTable) -> StopQuestion:
    effect: Literal["counts", "resigns"] | None = None
    if table.is_rated and table.is_past_half_way:
        effect = "counts"
    elif table.is_rated and table.sheet.rows:
        effect = "resigns"
    return StopQuestion(len(table.stop_votes), stopping.votes_needed(table), effect)


def _public_seat(table: AnyTable, index: int) -> PublicSeat:
    seat = table.seats[index]
    turn = seat.turn if seat.present else None
    return PublicSeat(
        name=seat.name,
        user=seat.user,
        username=seat.username,
        level=seat.level,
        away=seat.away,
        is_host=seat.user is not None and seat.user == table.host,
        former=seat.former,
        overdue_turn=turn.number if turn and turn.overdue and table.status == "playing" else None,
        clock=TurnClock(turn.limit, turn.spent, turn.since) if turn and turn.limit else None,
    )
