"""A decision that a seat has to make, and its clock."""

import math
from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """The clock can be stopped and started, but `spent` never falls. Times are uptime."""

    number: int  # unique at the table, and carried by the move that answers it
    limit: float  # seconds on the clock; 0 for none
    since: float | None  # when the clock last started; None while it is stopped
    spent: float = 0  # seconds used before that
    automatic_after: float | None = None  # seconds until the move makes itself: a computer's or a forced one
    is_awaited: bool = True  # one that is not gets no nudge, however long it takes
    nudged: bool = False
    overdue: bool = False  # so late, with no clock, that the others may hand the seat to the computer

    @property
    def is_on_the_clock(self) -> bool:
        """Whether a person must make the move, and their time is running."""
        return self.automatic_after is None and self.since is not None

    def used(self, now: float) -> float:
        return self.spent if self.since is None else self.spent + max(0.0, now - self.since)

    def reaches(self, seconds: float) -> float:
        """When so much will have been used."""
        return math.inf if self.since is None else self.since + seconds - self.spent

    def stopped(self, at: float) -> "Turn":
        return replace(self, since=None, spent=self.used(at))

    def started(self, at: float) -> "Turn":
        return replace(self, since=at, spent=self.used(at))
