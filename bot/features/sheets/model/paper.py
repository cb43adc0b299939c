"""What a sheet's entries add up to: its deals, its fines and its score."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any

from bot.features.archive.model.record import Record
from bot.features.house_rules.model.stored import restored
from bot.features.sheets.model.entries import (
    Change,
    Dealt,
    Fined,
    Finished,
    Renamed,
    Reordered,
    Ruled,
    Skipped,
    Wrote,
)
from bot.features.sheets.model.form import Deal, Figures, Form, Layout, ScheduledDeal
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Extra, Sheet


@dataclass(frozen=True)
class Paper:
    game: AnyGame
    form: Form
    rules: HouseRules
    names: tuple[str, ...]
    deals: tuple[Deal, ...] = ()  # by line
    fines: Mapping[int, Fined] = field(default_factory=dict)
    finished: bool = False  # early, before its last deal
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
            for f in self.standing_fines
        )
        return Record(self.game, self.names, self.rules, layout.written, fines).replay().sheet

    @property
    def standing_fines(self) -> list[Fined]:
        return [fine for fine in self.fines.values() if fine.points]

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

    def breach(self, scheduled: ScheduledDeal, figures: Figures) -> RuleError | None:
        """The first rule that these figures for the current deal break, taken in the order of speaking."""
        step = scheduled.steps[0]
        whole = scheduled.deal.overwritten(figures)[step]
        said: dict[int, int] = {}
        for seat in scheduled.order if figures.get(step) else ():
            if seat not in whole:
                break
            so_far = replace(scheduled, deal=replace(scheduled.deal, figures={step: said}))
            error = self.form.barred(self.rules, so_far, self.score.rows).get(whole[seat])
            said[seat] = whole[seat]
            # A breach that was let stand is not brought up again by the next player's bid.
            if error and any(scheduled.deal[step].get(earlier) != value for earlier, value in said.items()):
                return error
        return None

    def after(self, change: Change) -> "Paper":
        if self.recorded and not isinstance(change, Renamed):
            return replace(self, recorded=None).after(change)
        match change:
            case Wrote(line, figures):
                return self._with(line, self.form.overwrite(self.deal(line), figures))
            case Skipped(line):
                return self._with(line, replace(self.deal(line), skipped=True))
            case Dealt(line, seat):
                return self._with(line, replace(self.deal(line), dealer=seat))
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

    def deal(self, line: int) -> Deal:
        return self.deals[line] if line < len(self.deals) else Deal()

    def _with(self, line: int, deal: Deal) -> "Paper":
        blanks = (Deal(),) * (line - len(self.deals))
        return replace(self, deals=(*self.deals[:line], *blanks, deal, *self.deals[line + 1 :]))
