"""What can happen to a live sheet."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.outcome import Outcome
from bot.features.sheets.model.sheet import LiveSheet


@dataclass(frozen=True)
class Opened:
    pass


@dataclass(frozen=True)
class SeatsChanged:
    """Before the start."""


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True)
class EntryAdded:
    index: int


@dataclass(frozen=True)
class Rescored:
    """A deal was completed, corrected or taken back, or points were added between deals."""


@dataclass(frozen=True)
class Recounted:
    """The entry is one that can change the past, so people will want to compare the totals."""

    totals_before: tuple[int, ...]  # by the seats as they are now


@dataclass(frozen=True)
class RulesChanged:
    pass


@dataclass(frozen=True)
class RulesSaved:
    name: str


@dataclass(frozen=True)
class PeopleChanged:
    """A name, or the user who is tied to it."""


@dataclass(frozen=True)
class WritersChanged:
    """The sheet was opened to the whole chat or to the players' own bids, or taken back by its keeper."""


@dataclass(frozen=True)
class GuestLinkChanged:
    pass


@dataclass(frozen=True)
class Acknowledged:
    """A queued entry was taken that added none to the sheet."""


@dataclass(frozen=True)
class Renumbered:
    """The seats have other numbers, in every entry."""


@dataclass(frozen=True)
class Reopened:
    pass


@dataclass(frozen=True)
class Forgotten:
    """A user was erased from all over the sheet."""

    user: int


class ClientEvent:
    """A client's own news, such as which message it has answered. The sheet makes nothing of it.

    A client adds it to a command's events and stores it in `with_commit`, so both are saved or neither.
    """


Event: TypeAlias = (
    Opened | SeatsChanged | Started | EntryAdded | Rescored | Recounted | RulesChanged | RulesSaved
    | PeopleChanged | WritersChanged | GuestLinkChanged | Acknowledged | Renumbered | Reopened | Forgotten
    | ClientEvent
)  # fmt: skip
SheetOutcome: TypeAlias = Outcome[LiveSheet, Event]
