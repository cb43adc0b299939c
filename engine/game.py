"""What every game offers. Tables, records, the score keeper and the arena know nothing more of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar, get_args, runtime_checkable

from engine.cards import Card
from engine.options import HouseRules
from engine.sheet import Debt, RowT, Sheet

Move: TypeAlias = str  # in the record's notation: `2`, `7S:high:H`, `QS QH / 9D / AS KS`
Level: TypeAlias = Literal["easy", "normal", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)
LOOK: Move = "look"  # turns up one's own face-down hand, at any time, and takes no turn


class AnyPublicView:
    """The base of each game's public view: all that an onlooker may know."""


class AnySeatView:
    """The base of each game's seat view. It is no public view, so mypy keeps it off a group's screens."""

    @property
    def is_face_down(self) -> bool:
        """Whether the seat may yet `LOOK` at its cards, or move without."""
        return False

    def in_game_of(self, deals: int) -> "AnySeatView":
        """As it looks where play will stop after so many deals, whatever the rules plan."""
        return self


RulesT = TypeVar("RulesT", bound=HouseRules)
StateT = TypeVar("StateT")
SeatViewT = TypeVar("SeatViewT", bound=AnySeatView)
PublicViewT = TypeVar("PublicViewT", bound=AnyPublicView, covariant=True)
WrittenT = TypeVar("WrittenT")


@dataclass(frozen=True)
class Advice:
    """A computer player's move. `reason` names a `hint-<reason>` text, and `facts` are its numbers."""

    move: Move
    reason: str = "plain"
    facts: Mapping[str, int | float] = field(default_factory=dict)


@dataclass(frozen=True)
class Length:
    deals: int
    seconds: int  # at people's usual speed


@dataclass(frozen=True)
class Pacing:
    """How soon a move may make itself."""

    is_foregone: bool = False  # everyone knows that there is no choice, so haste gives nothing away
    hold: float = 0  # seconds that what it would sweep off the table deserves


@dataclass(frozen=True)
class Rate:
    """One count of a tally over another, by which the arena compares players."""

    heading: str
    count: str
    per: str
    style: str  # a format specification


@dataclass(frozen=True)
class Replay(Generic[RowT]):
    """A record's deals checked and scored. `report` is what `kozyr replay --json` prints, totals apart."""

    sheet: Sheet[RowT]
    report: dict[str, Any]


@dataclass(frozen=True)
class Reopened(Generic[StateT]):
    """A recorded deal as it stood before its first move, and each move with its seat."""

    number: int  # from 1
    state: StateT
    moves: Sequence[tuple[int, Move]]


@dataclass(frozen=True)
class Better:
    """A move that should have earned `loss` points more than the one played."""

    move: Move
    loss: float


@dataclass(frozen=True)
class Prospect:
    """What comes of a move, over the ways that the unseen cards may lie."""

    move: Move
    loss: float  # in points, against the best move
    is_mistake: bool  # the loss is beyond the sampling error
    chances: Mapping[str, float]  # from 0 to 1, by the game's own names
    means: Mapping[str, float]


@runtime_checkable
class OpenEnded(Protocol[StateT]):
    """A game whose length is a matter of taste, so that its players may play on once it is over."""

    def carrying(self, state: StateT, totals: Sequence[int]) -> StateT:
        """With the totals of earlier games at the head of its sheet. For showing, never for playing."""


class Game(Protocol[RulesT, StateT, SeatViewT, PublicViewT, WrittenT, RowT]):
    name: str
    presets: Mapping[str, RulesT]  # the first is the default
    # The frozen dataclasses that get stored, for whoever turns them into JSON and back.
    state_type: type[StateT]
    written_type: type[WrittenT]
    row_type: type[RowT]
    seconds_between_deals: float  # for the players to take a result in
    rates: Mapping[str, Rate]  # by their keys in the arena's report
    sparring: Mapping[str, Callable[[SeatViewT, Random], Move]]  # opponents that only the arena seats

    def seats(self, rules: RulesT) -> range:
        """How many may play."""

    def length(self, rules: RulesT, players: int) -> Length: ...

    def deck(self, rules: RulesT) -> tuple[Card, ...]: ...

    def start(self, rules: RulesT, players: int, dealer: int) -> StateT:
        """A game before its first deal."""

    def deal(self, state: StateT, deck: Sequence[Card]) -> StateT:
        """Begin the next deal from a shuffled deck."""

    def to_act(self, state: StateT) -> frozenset[int]:
        """Who may move now. Nobody between deals, while the finished deal stays on view."""

    def is_over(self, state: StateT) -> bool: ...

    def apply(self, state: StateT, seat: int, move: Move) -> StateT:
        """The state after a move, or a `RuleError` that names the rule."""

    def seat_view(self, state: StateT, seat: int) -> SeatViewT: ...

    def public_view(self, state: StateT) -> PublicViewT: ...

    def sheet(self, state: StateT) -> Sheet[RowT]: ...

    def written(self, state: StateT) -> WrittenT:
        """The deal that has just finished, as a record writes it."""

    def forced(self, view: SeatViewT) -> Move | None:
        """The only move open to a seat, where making it unasked takes nothing from the player."""

    def ready(self, view: SeatViewT, draft: str) -> Move | None:
        """A draft, finished for a player whose time has run out. None without one, or if it would do harm."""

    def may_arrange(self, view: SeatViewT) -> bool:
        """Whether the seat may have the computer lay its cards out as a draft, even in a rated game."""

    def pacing(self, view: SeatViewT) -> Pacing: ...

    def patience(self, view: SeatViewT) -> int:
        """How many turn clocks this decision deserves."""

    def advise(self, view: SeatViewT, level: Level, rng: Random, hurry: Callable[[], bool]) -> Advice:
        """A computer player's move. A search does a fixed amount of work, and less once `hurry()` is true."""

    def replay(self, rules: RulesT, players: int, deals: Sequence[WrittenT]) -> Replay[RowT]:
        """Check and score written deals, played online or at a real table."""

    def reopen(
        self, rules: RulesT, sheet: Sheet[RowT], deals: Sequence[WrittenT]
    ) -> Iterator[Reopened[StateT]]:
        """Those of a replayed record's deals whose moves were written down."""

    def judge(self, view: SeatViewT, played: Move, rng: Random) -> Better | None:
        """A move that beats the one played by more than the sampling error, if there is one."""

    def prospects(self, view: SeatViewT, moves: Sequence[Move], rng: Random) -> list[Prospect]:
        """Of legal moves, against the first. With an equal `rng` it finds the losses that `judge` does."""

    def scale(self, rules: RulesT, players: int) -> float:
        """The size of the game's points, by which losses under different rules are compared."""

    def debts(self, rules: RulesT, sheet: Sheet[RowT], deals: range | None = None) -> list[Debt]:
        """Who owes whom for the game, or the part of that which some of its rows account for."""

    def tally(self, sheet: Sheet[RowT], seat: int) -> Counter[str]:
        """Counts behind a player's stats. Games add up, except that `best_...` keys keep the greatest."""

    def feats(self, rows: Sequence[RowT], seat: int) -> dict[str, int]:
        """The game's own records, as a seat stands in these deals. Always the same keys; 0 for nothing."""


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any]
# For code that serves every game: mypy lets it neither look inside the state nor mix the views up.
OpaqueGame: TypeAlias = Game[HouseRules, object, AnySeatView, AnyPublicView, Any, Any]


def default_rules(game: AnyGame) -> HouseRules:
    rules: HouseRules = next(iter(game.presets.values()))
    return rules
