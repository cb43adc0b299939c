"""A live sheet as anyone whom it admits may see it, with every fact worked out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import pairwise
from typing import Any

from bot.features.archive.model.archived import Archived
from bot.features.archive.model.result import result_of
from bot.features.sheets.model.entries import Change, Undid, Wrote, standing
from bot.features.sheets.model.events import Event, Recounted
from bot.features.sheets.model.form import Deal, Figures, ScheduledDeal, Step, Terms
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.outlook import LAST_DEALS, Outlook, outlooks
from engine.errors import RuleError
from engine.sheet import Extra, Sheet


@dataclass(frozen=True, kw_only=True)
class SheetColumn:
    name: str
    first_seat: int  # names the column through any reordering
    is_tied: bool  # to a user
    has_left: bool
    total: int
    place: int  # from 1; partners share their side's, and a leaver comes last
    behind: int  # the leader, or the leading side, of those who stay
    is_on_course: bool  # for the premia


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

    @property
    def bid_sum(self) -> int | None:
        """So far. None in a deal without bids."""
        bidding = self.scheduled.bidding
        return sum(self.scheduled.deal[bidding].values()) if bidding else None

    @property
    def balance(self) -> int | None:
        """Above 0, more has been bid than there are tricks."""
        return None if self.bid_sum is None else self.bid_sum - (self.scheduled.cards or 0)

    @property
    def made_it(self) -> int | None:
        """The tricks with which the seat that is asked has made its bid, if so many are left."""
        bidding = self.scheduled.bidding
        bid: int | None = self.scheduled.deal[bidding].get(self.asked) if bidding else None
        if bid is None or self.step == bidding or bid > self._left:
            return None
        return bid if self.forced.get(self.asked, bid) == bid else None

    @property
    def forced(self) -> dict[int, int]:
        """By seat, the figures of this step that the rules leave no choice about."""
        missing = self.scheduled.missing(self.step)
        if self.step not in self.scheduled.sums:
            allowed = [choice for choice in self.choices if choice not in self.barred]
            return {self.asked: allowed[0]} if len(allowed) == 1 else {}
        are_all_taken = self._left == 0 == self.choices.start
        return dict.fromkeys(missing, self._left) if len(missing) == 1 or are_all_taken else {}

    @property
    def _left(self) -> int:
        return self.scheduled.sums[self.step] - sum(self.scheduled.deal[self.step].values())


@dataclass(frozen=True, kw_only=True)
class LogEntry:
    index: int
    sent_as: str | None  # its id, if it came from a queue
    author: int | None
    change: Change  # for an undo, the change that it took back
    is_undo: bool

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
        self.takes_own_bids = header.own_bids
        self.guest_secret = header.guest_secret
        self.has_started = header.started
        self.is_open = sheet.is_open
        self.entry_count = len(sheet.entries)
        self.totals_before = next((e.totals_before for e in happened if isinstance(e, Recounted)), None)

    @cached_property
    def columns(self) -> tuple[SheetColumn, ...]:
        sheet, paper, score = self._sheet, self._sheet.paper, self.score
        places = result_of(self.scored).places if any(sheet.forfeits) else score.places
        lead = max((score.side_total(seat) for seat, place in enumerate(places) if place == 1), default=0)
        now = paper.current if self.has_started else None
        on_course = paper.form.on_course(paper.rules, now, score.rows) if now else ()
        return tuple(
            SheetColumn(
                name=self.names[seat],
                first_seat=sheet.first_seats[seat],
                is_tied=person.user is not None,
                has_left=sheet.forfeits[seat] is not None,
                total=score.totals[seat],
                place=places[seat],
                behind=max(0, lead - score.side_total(seat)),
                is_on_course=seat in on_course,
            )
            for seat, person in enumerate(sheet.header.people)
        )

    @cached_property
    def outlooks(self) -> Mapping[int, Outlook]:
        """By seat, what it takes to win. Empty until the last deals."""
        if not (self.score.rows and 0 < len(self.left) <= LAST_DEALS):
            return {}
        return outlooks(self._sheet.paper, self.left, [column.has_left for column in self.columns])

    @property
    def score(self) -> Sheet[Any]:
        return self._sheet.paper.score if self.has_started else Sheet(len(self.names))

    @property
    def extras(self) -> list[tuple[Extra, int | None]]:
        """Each with its key, if it is a fine or a bonus."""
        keys = (fine.key for fine in self._sheet.paper.standing_fines)
        return [
            (each, next(keys, None) if each.reason == "adjustment" else None) for each in self.score.extras
        ]

    @property
    def pulkas(self) -> list[range]:
        """The rows of each that has ended."""
        ends = (after for after, row in enumerate(self.score.rows, 1) if getattr(row, "ends_pulka", False))
        return [range(start, end) for start, end in pairwise((0, *ends))]

    def marks(self, row: int, seat: int) -> Sequence[str]:
        return self._sheet.paper.form.marks(self.rules, self.score, row, seat)

    @cached_property
    def scored(self) -> Archived:
        """Every row of the sheet, as a scoresheet or a result shows them."""
        return self._sheet.archived()

    @property
    def played(self) -> tuple[ScheduledDeal, ...]:
        return self._sheet.paper.layout.played if self.has_started else ()

    @cached_property
    def left(self) -> tuple[ScheduledDeal, ...]:
        """The current deal, and those to come."""
        paper = self._sheet.paper
        if not (self.has_started and paper.current):
            return ()
        return paper.current, *paper.form.coming(paper.rules, paper.layout)

    def terms(self, scheduled: ScheduledDeal) -> Terms:
        return self._sheet.paper.form.terms(self.rules, scheduled)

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
        return [self.entry(index) for index in range(self.entry_count)[::-1][skip : skip + count]]

    def entry(self, index: int) -> LogEntry:
        entries = self._sheet.entries
        entry = entries[index]
        change = entries[entry.change.entry].change if isinstance(entry.change, Undid) else entry.change
        return LogEntry(
            index=index,
            sent_as=entry.stamp.id if entry.stamp else None,
            author=entry.author,
            change=change,
            is_undo=change is not entry.change,
        )

    def number_of(self, line: int) -> int:
        return 1 + line - sum(each.skipped for each in self._sheet.paper.deals[:line])

    @cached_property
    def undoable(self) -> list[int]:
        """The entries that undo takes back, the last one first."""
        is_final = self._sheet.header.is_called_off
        return standing(self._sheet.entries)[::-1] if self.has_started and not is_final else []

    @property
    def can_undo(self) -> bool:
        return bool(self.undoable)

    def deal_before(self, index: int, line: int) -> Deal:
        """What a deal had on it until an entry."""
        earlier = (figures for each, figures in self._written[line] if each < index)
        return reduce(self._sheet.paper.form.overwrite, earlier, Deal())

    @cached_property
    def _written(self) -> Mapping[int, list[tuple[int, Figures]]]:
        """By line, the entries that stand, the oldest first."""
        by_line = defaultdict(list)
        for index in reversed(self.undoable):
            if isinstance(change := self._sheet.entries[index].change, Wrote):
                by_line[change.line].append((index, change.figures))
        return by_line
