"""A live sheet as anyone whom it admits may see it, with every fact worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.features.archive.model.archived import Archived
from bot.features.sheets.model.entries import Change, Undid, Wrote
from bot.features.sheets.model.events import Event, Recounted
from bot.features.sheets.model.form import Figures, ScheduledDeal, Step
from bot.features.sheets.model.sheet import LiveSheet
from engine.errors import RuleError
from engine.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class SheetColumn:
    name: str
    first_seat: int  # names the column through any reordering
    is_tied: bool  # to a user
    has_left: bool
    total: int
    place: int  # from 1; partners share their side's
    behind: int  # the leader, or the leading side


@dataclass(frozen=True, kw_only=True)
class OpenDeal:
    """A deal that is being entered or corrected."""

    scheduled: ScheduledDeal  # its number, its dealer and the figures so far
    step: Step
    choices: range  # for the seat that is asked
    barred: Mapping[int, RuleError]  # the choices that break a rule, and why

    @property
    def asked(self) -> int:
        return self.asked_for(self.step)

    def asked_for(self, step: Step) -> int:
        """The first seat, in the order of speaking, that has no figure for a step."""
        return self.scheduled.missing(step)[0]


@dataclass(frozen=True, kw_only=True)
class LogEntry:
    author: int | None
    change: Change  # for an undo, the change that it took back
    is_undo: bool
    deal: int | None  # the number of the deal, if the change wrote figures

    @property
    def is_ordinary(self) -> bool:
        """Whether it is figures for the deal that was being played."""
        return not self.is_undo and isinstance(self.change, Wrote) and not self.change.corrects

    @property
    def is_correction(self) -> bool:
        return not self.is_undo and isinstance(self.change, Wrote) and self.change.corrects


class LiveSheetView:
    """`happened` is what the latest command did, if the client has heard."""

    def __init__(self, sheet: LiveSheet, happened: Sequence[Event] = ()) -> None:
        header, paper = sheet.header, sheet.paper
        self._sheet = sheet
        self.id = sheet.id
        self.chat = sheet.chat
        self.game = sheet.game
        self.rules = paper.rules
        self.names = paper.names
        self.number = header.number
        self.round = header.round  # of a tournament
        self.in_tournament = bool(header.tournament)
        self.keeper = header.keeper
        self.is_anyones = sheet.is_anyones
        self.has_started = header.started
        self.is_open = sheet.is_open
        self.entry_count = len(sheet.entries)
        self.totals_before = next((e.totals_before for e in happened if isinstance(e, Recounted)), None)

    @cached_property
    def columns(self) -> tuple[SheetColumn, ...]:
        sheet = self._sheet
        score = sheet.paper.score if self.has_started else Sheet(len(self.names))
        lead, places = max(map(score.side_total, range(score.players)), default=0), score.places
        return tuple(
            SheetColumn(
                name=self.names[seat],
                first_seat=sheet.first_seats[seat],
                is_tied=person.user is not None,
                has_left=sheet.forfeits[seat] is not None,
                total=score.totals[seat],
                place=places[seat],
                behind=lead - score.side_total(seat),
            )
            for seat, person in enumerate(sheet.header.people)
        )

    @cached_property
    def scored(self) -> Archived:
        """Every row of the sheet, as a scoresheet or a result shows them."""
        return self._sheet.archived()

    @property
    def played(self) -> tuple[ScheduledDeal, ...]:
        return self._sheet.paper.layout.played if self.has_started else ()

    @property
    def length(self) -> int:
        """In deals, as far as can be told."""
        return self._sheet.paper.layout.length

    @property
    def can_play_on(self) -> bool:
        """Whether a game that has reached its last deal could be made longer."""
        paper = self._sheet.paper
        return not (self.in_tournament or paper.finished) and paper.form.longer(paper.rules) is not None

    @cached_property
    def current(self) -> OpenDeal:
        """Raises unless the sheet has started and is open."""
        paper, scheduled = self._sheet.paper, self._sheet.current
        return OpenDeal(
            scheduled=scheduled,
            step=scheduled.step,
            choices=paper.form.choices(scheduled, scheduled.step),
            barred=paper.form.barred(paper.rules, scheduled, paper.score.rows),
        )

    def deal(self, line: int | None) -> ScheduledDeal:
        """A played deal or the current one, as it stands."""
        return self._sheet.paper.scheduled(line)

    def correction(self, line: int | None, step: Step | None, anew: Figures) -> OpenDeal:
        """A played deal with one step asked again, by default its first. `anew` has the answers so far."""
        written = self.deal(line)
        step = step or written.steps[0]
        figures = {**written.deal.figures, step: {}, **anew}
        scheduled = replace(written, deal=replace(written.deal, figures=figures))
        choices = self._sheet.paper.form.choices(scheduled, step)
        return OpenDeal(scheduled=scheduled, step=step, choices=choices, barred={})

    def breach(self, figures: Figures) -> RuleError | None:
        """The rule that these figures would break in the current deal."""
        return self._sheet.paper.breach(self._sheet.current, figures)

    def log(self, count: int, skip: int = 0) -> list[LogEntry]:
        """So many entries, undos included, the newest first."""
        entries, deals = self._sheet.entries, self._sheet.paper.deals
        listed = []
        for entry in entries[::-1][skip : skip + count]:
            change = entries[entry.change.entry].change if isinstance(entry.change, Undid) else entry.change
            deal = None
            if isinstance(change, Wrote):
                deal = 1 + change.line - sum(each.skipped for each in deals[: change.line])
            is_undo = change is not entry.change
            listed.append(LogEntry(author=entry.author, change=change, is_undo=is_undo, deal=deal))
        return listed
