"""What can happen at a table. No event holds a card, so any client may be told of any of them."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.outcome import Outcome
from bot.features.archive.model.record import Mover
from bot.features.tables.model.table import AnyTable, Away, Ending


@dataclass(frozen=True)
class Opened:
    pass


@dataclass(frozen=True)
class SeatsChanged:
    """In the lobby."""

    leaver: int | None = None


@dataclass(frozen=True)
class RulesChanged:
    """The house rules, or the turn clock."""


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True)
class Dealt:
    number: int


@dataclass(frozen=True)
class TurnOffered:
    """A new turn, or one that goes on after a break. Its clock waits until a client has shown it."""

    seat: int
    number: int


@dataclass(frozen=True)
class ClockStarted:
    seat: int


@dataclass(frozen=True)
class ClockStopped:
    """By an outage. It starts again when a client has shown the turn."""

    seat: int


@dataclass(frozen=True)
class Drafted:
    seat: int


@dataclass(frozen=True)
class Looked:
    """At a hand that lay face down."""

    seat: int


@dataclass(frozen=True)
class Moved:
    seat: int
    by: Mover


@dataclass(frozen=True)
class DealScored:
    number: int


@dataclass(frozen=True)
class Nudged:
    seat: int


@dataclass(frozen=True)
class Overdue:
    """The others may now hand the seat to the computer."""

    seat: int


@dataclass(frozen=True)
class WentAway:
    seat: int
    why: Away


@dataclass(frozen=True)
class CameBack:
    seat: int


@dataclass(frozen=True)
class SeatTakenOver:
    seat: int
    leaver: int | None


@dataclass(frozen=True)
class PreferencesChanged:
    seat: int


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class StopQuestionChanged:
    """It was asked, voted on or dropped."""


@dataclass(frozen=True)
class Finished:
    how: Ending
    resigned: int | None = None  # the player who ended it to the others' cost


@dataclass(frozen=True)
class VenueMoved:
    """Its group became a supergroup, or a private lobby was opened to friends."""


@dataclass(frozen=True)
class Forgotten:
    user: int


@dataclass(frozen=True)
class Lingered:
    """A closed table was kept for longer, since a client has yet to show its end."""


@dataclass(frozen=True)
class Restored:
    """It has come back from a backup."""


Event: TypeAlias = (
    Opened | SeatsChanged | RulesChanged | Started
    | Dealt | TurnOffered | Drafted | Looked | Moved | DealScored
    | ClockStarted | ClockStopped | Restored | Nudged | Overdue
    | WentAway | CameBack | SeatTakenOver | PreferencesChanged | Paused | Resumed
    | StopQuestionChanged | Finished | VenueMoved | Forgotten | Lingered
)  # fmt: skip


TableOutcome: TypeAlias = Outcome[AnyTable, Event]
