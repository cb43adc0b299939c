"""What a game's paper sheet looks like. Entries, undo, corrections and screens are the same for all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeAlias

from engine.errors import MalformedError, RuleError
from engine.options import HouseRules
from engine.sheet import Sheet

Step: TypeAlias = str  # one of the game's own, such as `bids`; it names a `keeper-step-<step>` text
# By step and seat: a number, or whatever else the game writes down. None rubs a figure out.
Figures: TypeAlias = Mapping[Step, Mapping[int, Any]]
PointsTable: TypeAlias = tuple[tuple[int, ...], ...]  # by bid, then by tricks; with no bids, one row


@dataclass(frozen=True)
class Deal:
    """All that was written down for one line of the schedule."""

    figures: Figures = field(default_factory=dict)
    dealer: int | None = None  # where it is not simply the next one's turn
    skipped: bool = False

    def __getitem__(self, step: Step) -> Mapping[int, Any]:
        return self.figures.get(step, {})

    def overwritten(self, figures: Figures) -> "Deal":
        merged = {
            step: {seat: value for seat, value in {**self[step], **column}.items() if value is not None}
            for step, column in figures.items()
        }
        return replace(self, figures={**self.figures, **merged})


@dataclass(frozen=True)
class ScheduledDeal:
    """A deal in its place on the sheet."""

    line: int  # in the schedule, from 0
    number: int  # as the sheet shows it: from 1, and skipped deals have none
    deal: Deal
    dealer: int
    order: tuple[int, ...]  # of seats, as they are asked
    steps: tuple[Step, ...]  # each needs a number from every seat
    kind: str = "plain"
    cards: int | None = None
    fantasy: tuple[int, ...] = ()  # the seats that earned a fantasy in the deal before
    flag: Step | None = None  # what a seat may be ticked for, such as a blind bid
    # What follows from its figures, such as a fantasy. Kept when a correction replaces boards with points.
    implied: Figures = field(default_factory=dict)
    sums: Mapping[Step, int] = field(default_factory=dict)  # what a step's figures must add up to
    ends_pulka: bool = False

    @property
    def bidding(self) -> Step | None:
        """The step in which each says what they will score in the next."""
        return self.steps[0] if len(self.steps) > 1 else None

    def missing(self, step: Step) -> list[int]:
        return [seat for seat in self.order if seat not in self.deal[step]]

    def column(self, step: Step) -> tuple[Any, ...]:
        return tuple(self.deal[step].get(seat) for seat in range(len(self.order)))

    @property
    def step(self) -> Step:
        """The one being entered."""
        return next(filter(self.missing, self.steps), self.steps[-1])


@dataclass(frozen=True)
class Layout:
    played: tuple[ScheduledDeal, ...]
    written: tuple[Any, ...]  # the same deals as a record has them
    current: ScheduledDeal | None  # None after the last deal
    length: int  # of the game in deals, as far as can be told


@dataclass(frozen=True)
class Terms:
    """A deal's rules as figures to look up, for a client that knows no rules."""

    points: PointsTable | None = None  # None where the points themselves are written
    flagged_points: PointsTable | None = None  # for a seat that is ticked
    barred_sum: int | None = None  # that the last speaker may not bring the bids to
    may_repeat: bool = False  # it can earn a deal that the schedule does not have


class Form(Protocol):
    """Subclass it to leave out what has a default."""

    def lay_out(self, rules: Any, players: int, deals: Sequence[Deal]) -> Layout: ...

    def coming(self, rules: Any, layout: Layout) -> Sequence[ScheduledDeal]:
        """The deals after the current one, as far as can be told."""

    def read(self, text: str, scheduled: ScheduledDeal, step: Step, names: Sequence[str]) -> Figures:
        """What a typed line says, when `step` is asked for."""

    def overwrite(self, deal: Deal, figures: Figures) -> Deal: ...

    def check(self, scheduled: ScheduledDeal) -> None:
        """Refuse figures that cannot be true, whether or not all of them are in."""

    def choices(self, scheduled: ScheduledDeal, step: Step) -> range:
        """The numbers that the next seat could have."""

    def stored(self, text: str) -> str:
        """A figure that is no number, such as a board, in the one spelling that the sheet keeps."""
        raise MalformedError("keeper-no-such-figure")

    def check_places(self, rules: Any, scheduled: ScheduledDeal, figures: Figures) -> None:
        """Refuse figures, not read from a line, that this deal has no place for."""
        require_numbers(figures, scheduled.steps, scheduled.flag)

    def longer(self, rules: Any) -> HouseRules | None:
        """The same rules with more deals to play, where the game's length is a matter of taste."""
        return None

    def barred(self, rules: Any, scheduled: ScheduledDeal, rows: Sequence[Any]) -> Mapping[int, RuleError]:
        """The choices that break a rule. A real table may let one stand."""
        return {}

    def terms(self, rules: Any, scheduled: ScheduledDeal) -> Terms:
        return Terms()

    def marks(self, rules: Any, score: Sheet[Any], row: int, seat: int) -> Sequence[str]:
        """What a scoresheet writes beside the points. Each names a `view-mark-<mark>` text."""
        return ()

    def on_course(self, rules: Any, current: ScheduledDeal, rows: Sequence[Any]) -> frozenset[int]:
        """Who can still earn a premia."""
        return frozenset()

    def may_add_extras(self, rules: Any, left: Sequence[ScheduledDeal], rows: Sequence[Any]) -> bool:
        """Whether the deals that are left may bring points beyond their own."""
        return False


def require_numbers(figures: Figures, steps: Sequence[Step], flag: Step | None) -> None:
    for step, column in figures.items():
        values = [value for value in column.values() if value is not None]
        is_tick = step == flag and all(value == 1 for value in values)
        if not (is_tick or (step in steps and all(isinstance(value, int) for value in values))):
            raise MalformedError("keeper-no-such-figure")
