"""A table: a game, and all that people add to it. Its JSON is the stored snapshot."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from engine.errors import RuleError
from engine.game import AnyGame, Level
from engine.options import HouseRules
from engine.registry import GAMES
from engine.sheet import Sheet

RulesT = TypeVar("RulesT", bound=HouseRules)
StateT = TypeVar("StateT")

CLOCKS = (30, 60, 180, 86_400, 0)  # seconds a turn; 0 is off
DEFAULT_CLOCK = 60


@dataclass(frozen=True, slots=True)
class Turn:
    """A decision that a seat has to make. Times here and in `Table` are uptime."""

    number: int  # unique at the table, and carried by the buttons that answer it
    since: float
    limit: float  # seconds on the clock; 0 for none
    automatic_at: float | None  # when a computer player's move, or a forced one, makes itself
    nudged: bool = False


@dataclass(slots=True)
class Seat:
    name: str
    user: int | None = None
    username: str | None = None
    level: Level | None = None  # a computer player's
    auto_play: bool = True
    invited: bool = False  # seated by somebody else's rematch
    away: Literal["timed_out", "left"] | None = None
    turn: Turn | None = None
    draft: str = ""  # a move half made, in the notation of the game's screens
    menu: bool = False
    in_group: bool = False  # plays from an ephemeral panel
    missed: int = 0  # time-outs in a row
    own_moves: int = 0
    covered_moves: int = 0  # made by the computer in a person's place
    former: tuple[int, ...] = ()  # users who gave this seat up to another
    inherited: tuple[int, int] = (0, 0)  # the own and covered moves made before this user took the seat over

    @property
    def present(self) -> bool:
        return self.user is not None and self.away is None


@dataclass(kw_only=True, slots=True)
class Table(Generic[RulesT, StateT]):
    format: Literal[1] = 1
    id: int
    chat: int
    topic: int
    game_name: str
    rules: RulesT
    clock: int
    host: int | None
    invite: str  # a secret in the links that seat people, so that a stranger cannot guess one
    touched: float  # when a person last did something here
    status: Literal["lobby", "playing", "paused", "finished", "stopped", "expired"] = "lobby"
    seats: list[Seat] = field(default_factory=list)
    rules_page: str | None = None  # where the house rules message is open
    state: StateT | None = None
    turns: int = 0
    next_deal_at: float | None = None
    stop_asked_at: float | None = None
    stop_votes: tuple[int, ...] = ()

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing", "paused")

    @property
    def is_solo(self) -> bool:
        return self.chat > 0

    @property
    def is_rated(self) -> bool:
        return all(seat.level is None for seat in self.seats)

    @property
    def sheet(self) -> Sheet[Any]:
        return self.game.sheet(self.state) if self.state else Sheet(len(self.seats))

    def index_of(self, user: int | None) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if user is not None and seat.user == user), None)

    def seat_of(self, user: int | None) -> Seat:
        if (index := self.index_of(user)) is None:
            raise RuleError("not-seated")
        return self.seats[index]

    def view_of(self, seat: Seat) -> Any:
        return self.game.seat_view(self.state, next(i for i, other in enumerate(self.seats) if other is seat))

    def require_game(self) -> None:
        if self.status not in ("playing", "paused"):
            raise RuleError("not-started" if self.status == "lobby" else "table-gone")

    def copy(self) -> "Table[RulesT, StateT]":
        return replace(self, seats=[replace(seat) for seat in self.seats])

    def check(self) -> None:
        """Raise if a snapshot that parsed still cannot be played on."""
        if self.state is None and self.status in ("playing", "paused", "finished"):
            raise ValueError("no game")
        if self.state is not None:
            if self.sheet.players != len(self.seats) or len(self.sheet.totals) != len(self.seats):
                raise ValueError("seats and sheet disagree")
            self.game.to_act(self.state)
            for seat in self.seats:
                self.view_of(seat)


AnyTable: TypeAlias = Table[Any, Any]
