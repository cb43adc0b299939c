"""A table: a game, and all that people add to it. Only a command makes a changed one."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Generic, Literal, TypeAlias, TypeVar

from pydantic import PlainSerializer, PlainValidator

from bot.core.accounts import NOWHERE, Speed
from bot.core.actor import Actor
from bot.core.errors import GameGoneError
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import Forfeit, FormerPlayer, Player
from bot.features.archive.model.record import Mover
from bot.features.tables.model.deal_sources import SHUFFLE, DealSource
from bot.features.tables.model.turn import Turn
from bot.features.tables.model.venues import Venue
from engine.errors import RuleError
from engine.game import AnySeatView, Level, Move, OpaqueGame, OpenEnded
from engine.options import HouseRules
from engine.sheet import Sheet

RulesT = TypeVar("RulesT", bound=HouseRules)
StateT = TypeVar("StateT")

Away: TypeAlias = Literal["timed_out", "handed_over", "left"]
Ending: TypeAlias = Literal["finished", "stopped", "expired"]
Status: TypeAlias = Literal["lobby", "playing", "paused"] | Ending

# A snapshot has the game's name, and is read with the games by name as its context.
_GameByName: TypeAlias = Annotated[
    OpaqueGame, PlainValidator(lambda name, info: info.context[name]), PlainSerializer(lambda game: game.name)
]


@dataclass(frozen=True, slots=True)
class MoveCounts:
    own: int = 0
    covered: int = 0  # made by the computer in a person's place


NO_MOVES = MoveCounts()


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    name: str
    user: int | None = None
    username: str | None = None
    level: Level | None = None  # a computer player's
    auto_play: bool = True
    speed: Speed = "auto"
    invited: bool = False  # seated by somebody else's rematch
    side: int | None = None  # chosen in the lobby, where the rules have sides
    away: Away | None = None
    turn: Turn | None = None
    draft: str = ""  # a move half made, in the game's notation
    movers: tuple[Mover, ...] = ()  # who made each of its moves in this deal
    missed: int = 0  # time-outs in a row
    own_moves: int = 0  # forced ones apart, as in the next
    covered_moves: int = 0  # made by the computer in a person's place
    former: tuple[FormerPlayer, ...] = ()
    moves_before_takeover: MoveCounts = NO_MOVES  # made in this seat while others had it

    @property
    def present(self) -> bool:
        return self.user is not None and self.away is None

    @property
    def holders_moves(self) -> MoveCounts:
        before = self.moves_before_takeover
        return MoveCounts(self.own_moves - before.own, self.covered_moves - before.covered)

    @property
    def came_late(self) -> bool:
        """A computer player that stands in for somebody never makes the seat its own."""
        if self.level or self.moves_before_takeover == NO_MOVES:
            return bool(self.level and self.former)
        return 2 * self.holders_moves.own <= self.own_moves + self.covered_moves

    @property
    def player(self) -> Player:
        return Player(
            name=self.name,
            user=self.user,
            level=self.level,
            gone=self.away is not None,
            has_left=self.away == "left",
            former=self.former,
            came_late=self.came_late,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Generic[RulesT, StateT]):
    """Times are uptime."""

    format: Literal[3] = 3
    id: int
    number: int = 1  # among the tables of its chat, or of its round
    follows: int | None = None  # the game that it is a rematch of
    plays_on_from: int | None = None  # the game whose running score it is to take up
    carried: tuple[int, ...] = ()  # that score by seat, once it has started
    venue: Venue
    game: _GameByName
    rules: RulesT
    deal_source: DealSource = SHUFFLE
    clock: int  # seconds for a turn; 0 for no clock
    host: int | None
    invite: str  # a secret in the links that seat people, so that a stranger cannot guess one
    touched: float  # when a person last did something here
    status: Status = "lobby"
    seats: tuple[Seat, ...] = ()
    state: StateT | None = None
    turns: int = 0  # offered so far
    next_deal_at: float | None = None
    stop_asked_at: float | None = None
    stop_votes: tuple[int, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing", "paused")

    @property
    def has_started(self) -> bool:
        return self.state is not None

    @property
    def is_archived(self) -> bool:
        """A day's deals only once they are finished, so whatever reads the archive is closed until then."""
        is_withheld = self.venue.is_daily and self.status != "finished"
        return self.has_started and self.venue.is_archived and not is_withheld

    @property
    def has_free_seat(self) -> bool:
        return self.status == "lobby" and len(self.seats) < self.game.seats(self.rules)[-1]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def home(self) -> int:
        """The chat whose house rules it goes by."""
        return self.venue.chat or self.host or NOWHERE

    @property
    def seating_payload(self) -> str:
        """Of the start link that seats whoever follows it."""
        return f"sit-{self.id}-{self.invite}"

    def is_in_tournament_of(self, chat: int) -> bool:
        return self.venue.is_tournament and self.venue.chat == chat

    @property
    def is_rated(self) -> bool:
        return self.venue.is_rated(with_computers=any(seat.level for seat in self.seats))

    @property
    def has_hints(self) -> bool:
        return not (self.is_rated or self.deal_source.is_scripted or self.venue.is_daily)

    @property
    def is_past_half_way(self) -> bool:
        """Whether the deal under way is the middle one, or later."""
        if not self.has_started:
            return False
        return 2 * (len(self.sheet.rows) + 1) > self.game.length(self.rules, len(self.seats)).deals

    @property
    def players(self) -> list[int]:
        """The people who have a seat and have not left it."""
        return [seat.user for seat in self.seats if seat.user and seat.away != "left"]

    @property
    def sheet(self) -> Sheet[Any]:
        return self.game.sheet(self.state) if self.has_started else Sheet(len(self.seats))

    @property
    def shown_state(self) -> Any:
        """With any score that was carried. Whatever counts goes by `state` and `sheet`."""
        if self.carried and isinstance(self.game, OpenEnded):
            return self.game.carrying(self.state, self.carried)
        return self.state

    @property
    def shown_sheet(self) -> Sheet[Any]:
        return self.sheet.carrying(self.carried) if self.carried else self.sheet

    def admits(self, actor: Actor) -> bool:
        """Ids can be guessed, so the actor needs a seat, an invitation, or the venue's leave to watch."""
        is_seated = self.index_of(actor.user) is not None
        return is_seated or actor.invite == self.invite or self.venue.may_watch(actor)

    def index_of(self, user: int | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.user == user and user is not None:
                return index
        return None

    def require_seat(self, user: int | None) -> int:
        if (index := self.index_of(user)) is None:
            raise RuleError("not-seated")
        return index

    def seat_of(self, user: int | None) -> Seat:
        return self.seats[self.require_seat(user)]

    def require_game(self) -> None:
        if not self.is_open:
            raise GameGoneError
        if self.status == "lobby":
            raise RuleError("not-started")

    def view_of(self, index: int) -> AnySeatView:
        return self.game.seat_view(self.state, index)

    def scripted_move(self, index: int) -> Move | None:
        """For a seat that is to act. None where it may choose."""
        return self.deal_source.move(len(self.sheet.rows), index, len(self.seats[index].movers))

    def with_seat(self, index: int, seat: Seat) -> "Table[RulesT, StateT]":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    @property
    def archived_players(self) -> tuple[Player, ...]:
        return tuple(replace(seat.player, forfeit=self._forfeit(seat)) for seat in self.seats)

    def _forfeit(self, seat: Seat) -> Forfeit | None:
        """Were the game to end now.

        A tournament waits for nobody, so there whoever is away has left. Elsewhere a game that all have left
        has stopped, and nobody has left it to the others.
        """
        if seat.level:
            return None
        if (seat.away and self.venue.is_tournament) or (seat.away == "left" and self.players):
            return "left"
        return "covered" if seat.holders_moves.covered > seat.holders_moves.own else None

    def archived(self, now: float | None = None) -> Archived:
        return Archived(
            id=self.id,
            chat=self.venue.chat,
            topic=self.venue.topic,
            game=self.game,
            live=False,
            status="playing" if self.is_open else "finished" if self.status == "finished" else "stopped",
            rules=self.rules,
            players=self.archived_players,
            sheet=self.sheet,
            ended_at=None if self.is_open else now,
            in_tournament=self.venue.is_tournament,
            is_daily=self.venue.is_daily,
            clock=self.clock,
            carried=self.carried,
        )


AnyTable: TypeAlias = Table[HouseRules, object]
