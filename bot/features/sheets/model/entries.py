"""What can be written on a sheet, and the paper that a run of entries adds up to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from bot.features.archive.model.record import Record
from bot.features.house_rules.model.stored import restored
from bot.features.sheets.model.form import Deal, Figures, Form, Layout, ScheduledDeal
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Extra, Sheet

Line: TypeAlias = Annotated[int, Field(ge=0, lt=1000)]
Index: TypeAlias = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Wrote:
    line: Line
    figures: Figures
    corrects: bool = False  # a deal that had been scored
    what: Literal["wrote"] = "wrote"


@dataclass(frozen=True)
class Fined:
    """A fine or a bonus. A later one with the same key takes its place."""

    key: int
    line: Line  # the deal that it stands above
    seat: Index
    points: int
    note: str = ""
    what: Literal["fined"] = "fined"


@dataclass(frozen=True)
class Skipped:
    line: Line
    what: Literal["skipped"] = "skipped"


@dataclass(frozen=True)
class Dealt:
    line: Line
    seat: Index
    what: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Renamed:
    seat: Index
    name: str
    what: Literal["renamed"] = "renamed"


@dataclass(frozen=True)
class Reordered:
    """People sat down in another order. Every entry is then renumbered to today's seats."""

    order: tuple[Index, ...]  # each seat's number before
    dealers: Mapping[Line, Index]  # of the deals that had been begun
    what: Literal["reordered"] = "reordered"


@dataclass(frozen=True)
class Ruled:
    options: dict[str, Any]
    what: Literal["ruled"] = "ruled"


@dataclass(frozen=True)
class Finished:
    what: Literal["finished"] = "finished"


@dataclass(frozen=True)
class Undid:
    entry: Index
    what: Literal["undid"] = "undid"


Change: TypeAlias = Wrote | Fined | Skipped | Dealt | Renamed | Reordered | Ruled | Finished | Undid


@dataclass(frozen=True)
class Entry:
    change: Annotated[Change, Field(discriminator="what")]
    author: int | None = None
    message: int | None = None  # the typed one that it came from


def standing(entries: Sequence[Entry]) -> list[int]:
    """The indexes of the entries that have not been undone."""
    undone = {entry.change.entry for entry in entries if isinstance(entry.change, Undid)}
    return [i for i, entry in enumerate(entries) if i not in undone and not isinstance(entry.change, Undid)]


@dataclass(frozen=True)
class Paper:
    game: AnyGame
    form: Form
    rules: HouseRules
    names: tuple[str, ...]
    deals: tuple[Deal, ...] = ()  # by line
    fines: Mapping[int, Fined] = field(default_factory=dict)
    finished: bool = False  # before the last deal
    recorded: Sheet[Any] | None = None  # the score that the game ended with, until a person corrects it

    @cached_property
    def layout(self) -> Layout:
        return self.form.lay_out(self.rules, len(self.names), self.deals)

    @cached_property
    def score(self) -> Sheet[Any]:
        if self.recorded:
            return self.recorded
        layout = self.layout
        fines = tuple(
            Extra(sum(scheduled.line < f.line for scheduled in layout.played), f.seat, f.points, note=f.note)
            for f in self.fines.values()
        )
        return Record(self.game, self.names, self.rules, layout.written, fines).replay().sheet

    @property
    def current(self) -> ScheduledDeal | None:
        return None if self.finished or self.recorded else self.layout.current

    def scheduled(self, line: int | None) -> ScheduledDeal:
        """A played deal, or the current one."""
        for scheduled in (self.current, *self.layout.played):
            if scheduled and scheduled.line == line:
                return scheduled
        raise RuleError("keeper-no-such-deal")

    def check(self) -> None:
        """Raises unless the players, the rules and every figure fit together."""
        seats = self.game.seats(self.rules)
        if len(self.names) not in seats:
            raise RuleError("player-count", least=seats[0], most=seats[-1], count=len(self.names))
        if not self.recorded and self.layout.current:
            self.form.check(self.layout.current)
        _ = self.score

    def after(self, change: Change) -> "Paper":
        if self.recorded and not isinstance(change, Renamed):
            return replace(self, recorded=None).after(change)
        match change:
            case Wrote(line, figures):
                return self._with(line, self.form.overwrite(self._deal(line), figures))
            case Skipped(line):
                return self._with(line, replace(self._deal(line), skipped=True))
            case Dealt(line, seat):
                return self._with(line, replace(self._deal(line), dealer=seat))
            case Reordered(_, dealers):
                return reduce(Paper.after, (Dealt(line, seat) for line, seat in dealers.items()), self)
            case Fined(key):
                return replace(self, fines={**self.fines, key: change})
            case Renamed(seat, name):
                return replace(self, names=(*self.names[:seat], name, *self.names[seat + 1 :]))
            case Ruled(options):
                return replace(self, rules=restored(self.rules, options))
            case Finished():
                return replace(self, finished=True)
        raise ValueError(change.what)

    def _deal(self, line: int) -> Deal:
        return self.deals[line] if line < len(self.deals) else Deal()

    def _with(self, line: int, deal: Deal) -> "Paper":
        blanks = (Deal(),) * (line - len(self.deals))
        return replace(self, deals=(*self.deals[:line], *blanks, deal, *self.deals[line + 1 :]))
