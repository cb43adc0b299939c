"""The commands that write on a sheet. Each adds one entry, which undo can take back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.core.errors import StaleButtonError
from bot.core.outcome import Outcome
from bot.features.archive.model.players import Forfeit
from bot.features.people.model.typed_names import read_name
from bot.features.sheets.model import events, reordering
from bot.features.sheets.model.entries import (
    Change,
    Dealt,
    Entry,
    Fined,
    Finished,
    Renamed,
    Reordered,
    Ruled,
    Skipped,
    Undid,
    Wrote,
)
from bot.features.sheets.model.events import Event, SheetOutcome
from bot.features.sheets.model.form import Figures, ScheduledDeal
from bot.features.sheets.model.paper import Paper
from bot.features.sheets.model.rights import (
    Writer,
    bidders_seat,
    require_may_finish,
    require_organiser,
    require_own_bid,
    require_writer,
)
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.lines import MOST_NOTE, MOST_POINTS, check_distinct
from engine.errors import RuleError
from engine.options import HouseRules

MOST_ENTRIES = 3000  # the longest game takes under half as many, all by taps
MOST_FINES = 100


class OvertakenError(RuleError):
    """Somebody else has already done what the command was for."""

    def __init__(self) -> None:
        super().__init__("keeper-overtaken")


class BreachError(RuleError):
    """Figures that can be true but break a rule, such as the hook. They stand if the writer insists."""


def enter(
    sheet: LiveSheet, writer: Writer, line: int, figures: Figures, *, insist: bool = False
) -> SheetOutcome:
    """Fill in blanks of the current deal, for any seats. Of two writers who fill the same, the first wins."""
    _require_play(sheet, writer)
    deal = _require_current(sheet, line).deal
    if any(seat in deal[step] for step, column in figures.items() for seat in column):
        raise OvertakenError
    return overwrite(sheet, writer, line, figures, insist=insist)


def overwrite(
    sheet: LiveSheet, writer: Writer, line: int, figures: Figures, *, insist: bool = False
) -> SheetOutcome:
    """Write figures over whatever stands, in the current deal or as a correction of a played one."""
    if (bidder := bidders_seat(sheet, writer)) is None:
        _require_play(sheet, writer, (seat for column in figures.values() for seat in column))
    else:
        require_own_bid(sheet, writer, bidder, line, figures)
    paper, scheduled = sheet.paper, sheet.paper.scheduled(line)
    paper.form.check(replace(scheduled, deal=paper.form.overwrite(scheduled.deal, figures)))
    if scheduled is not paper.current:
        return _recount(sheet, writer, _correction(paper, scheduled, figures))
    if not (insist and bidder is None) and (broken := paper.breach(scheduled, figures)):
        raise BreachError(broken.rule, **broken.facts)
    return _write(sheet, writer, Wrote(line, figures))


def skip(sheet: LiveSheet, writer: Writer, line: int) -> SheetOutcome:
    _require_play(sheet, writer)
    require_organiser(sheet, writer)
    _require_current(sheet, line)
    return _write(sheet, writer, Skipped(line))


def change_dealer(sheet: LiveSheet, writer: Writer, line: int, seat: int) -> SheetOutcome:
    _require_play(sheet, writer, [seat])
    _require_current(sheet, line)
    return _write(sheet, writer, Dealt(line, seat))


def fine(sheet: LiveSheet, writer: Writer, seat: int, points: int, note: str = "") -> SheetOutcome:
    """Add points outside a deal: a fine if they are negative, and otherwise a bonus."""
    _require_play(sheet, writer, [seat])
    paper = sheet.paper
    if len(paper.fines) >= MOST_FINES:
        raise RuleError("keeper-many-fines", most=MOST_FINES)
    line = paper.layout.current.line if paper.layout.current else len(paper.deals)
    return _write_fine(sheet, writer, Fined(len(sheet.entries), line, seat, points, note))


def change_fine(sheet: LiveSheet, writer: Writer, key: int, points: int, note: str = "") -> SheetOutcome:
    """With no points, it is off the sheet."""
    _require_play(sheet, writer)
    if key not in sheet.paper.fines:
        raise OvertakenError
    return _write_fine(sheet, writer, replace(sheet.paper.fines[key], points=points, note=note))


def rename(sheet: LiveSheet, writer: Writer, seat: int, name: str) -> SheetOutcome:
    _require_play(sheet, writer, [seat])
    change = Renamed(seat, read_name(name))
    check_distinct(sheet.paper.after(change).names)
    return _write(sheet, writer, change)


def reorder(sheet: LiveSheet, writer: Writer, order: Sequence[int]) -> SheetOutcome:
    """`order` has every seat's present number, in the new order."""
    _require_play(sheet, writer)
    if not sheet.is_open:
        raise RuleError("keeper-closed")
    as_now = list(range(len(sheet.names)))
    if sorted(order) != as_now:
        raise StaleButtonError
    sides = {frozenset(side) for side in sheet.paper.rules.sides}
    if sheet.header.tournament and sides != {frozenset(order[seat] for seat in side) for side in sides}:
        raise RuleError("tournament-pairs-stand")
    if list(order) == as_now:
        return Outcome(sheet)
    return _recount(sheet, writer, reordering.entry_for(sheet.paper, order))


def set_rules(sheet: LiveSheet, writer: Writer, rules: HouseRules) -> SheetOutcome:
    """Before the start this takes no entry. After it, the whole sheet is scored anew."""
    require_writer(sheet, writer)
    paper = sheet.paper
    if sheet.header.tournament and rules != paper.rules:
        raise RuleError("tournament-rules-stand")
    if len(paper.names) > (most := paper.game.seats(rules)[-1]):
        raise RuleError("table-full", most=most)
    if not sheet.header.started:
        header = replace(sheet.header, rules=rules.as_dict())
        return Outcome(sheet.rewritten(header, sheet.entries), (events.RulesChanged(),))
    before = paper.rules.as_dict()
    change = Ruled({name: value for name, value in rules.as_dict().items() if value != before[name]})
    if not change.options:
        return Outcome(sheet)
    if _deals_played(paper) != _deals_played(paper.after(change)):
        raise RuleError("keeper-other-deals")
    return _recount(sheet, writer, change)


def play_on(sheet: LiveSheet, writer: Writer) -> SheetOutcome:
    """Make longer a game whose length is a matter of taste."""
    if sheet.paper.finished or (longer := sheet.paper.form.longer(sheet.paper.rules)) is None:
        raise StaleButtonError
    return set_rules(sheet, writer, longer)


def undo(sheet: LiveSheet, writer: Writer, entry: int | None) -> SheetOutcome:
    """`entry` is `next_to_undo` as the writer saw it, so that two undos at once take back only one."""
    require_writer(sheet, writer)
    if entry is None:
        raise RuleError("keeper-nothing-to-undo")
    if entry != sheet.next_to_undo:
        raise OvertakenError
    return _recount(sheet, writer, Undid(entry))


def finish(sheet: LiveSheet, writer: Writer) -> SheetOutcome:
    """End the game before its last deal."""
    require_may_finish(sheet, writer)
    if not sheet.is_open:
        raise StaleButtonError
    return _write(sheet, writer, Finished())


def call_off(sheet: LiveSheet) -> SheetOutcome:
    """The bot itself stops the game for good, and nobody wins it. A game that has had a result keeps it."""
    if not sheet.is_open or sheet.is_reopened:
        return Outcome(sheet)
    return _add(replace(sheet, header=replace(sheet.header, is_called_off=True)), Entry(Finished()))


def mark_leaver(sheet: LiveSheet, writer: Writer, seat: int, *, has_left: bool) -> SheetOutcome:
    """Someone who left for good comes last. Undo leaves the mark alone."""
    _require_play(sheet, writer, [seat])
    require_organiser(sheet, writer)
    return _with_forfeit(sheet, sheet.first_seats[seat], "left" if has_left else None)


def drop_out(sheet: LiveSheet, first_seat: int, why: Forfeit | None) -> SheetOutcome:
    """A tournament loses a player, or with None has them back. A game that has had a result keeps it."""
    return (
        _with_forfeit(sheet, first_seat, why) if sheet.is_open and not sheet.is_reopened else Outcome(sheet)
    )


def _with_forfeit(sheet: LiveSheet, first_seat: int, why: Forfeit | None) -> SheetOutcome:
    if sheet.header.forfeits.get(first_seat) == why:
        return Outcome(sheet)
    forfeits = {seat: each for seat, each in (sheet.header.forfeits | {first_seat: why}).items() if each}
    return Outcome(replace(sheet, header=replace(sheet.header, forfeits=forfeits)), (events.PeopleChanged(),))


def _require_play(sheet: LiveSheet, writer: Writer, seats: Iterable[int] = ()) -> None:
    """Refuse unless the writer may write, the game has started, and it has these seats."""
    require_writer(sheet, writer)
    if not sheet.header.started or any(seat not in range(len(sheet.names)) for seat in seats):
        raise StaleButtonError


def _require_current(sheet: LiveSheet, line: int) -> ScheduledDeal:
    if sheet.current.line != line:
        raise OvertakenError
    return sheet.current


def _deals_played(paper: Paper) -> list[tuple[int, str, int | None]]:
    return [(scheduled.line, scheduled.kind, scheduled.cards) for scheduled in paper.layout.played]


def _correction(paper: Paper, scheduled: ScheduledDeal, figures: Figures) -> Wrote:
    """It must leave the deal whole, and keeps what the old figures implied unless the new ones say it."""
    outlasting = paper.form.overwrite(scheduled.deal.overwritten(scheduled.implied), figures).figures
    kept = {step: column for step, column in scheduled.implied.items() if step in outlasting}
    change = Wrote(scheduled.line, {**figures, **kept}, corrects=True)
    if len(paper.after(change).layout.played) < len(paper.layout.played):
        raise RuleError("keeper-whole-deal")
    return change


def _write_fine(sheet: LiveSheet, writer: Writer, change: Fined) -> SheetOutcome:
    if abs(change.points) > MOST_POINTS:
        raise RuleError("keeper-fine-points", most=MOST_POINTS)
    if len(change.note) > MOST_NOTE:
        raise RuleError("keeper-long-note", most=MOST_NOTE)
    return _recount(sheet, writer, change)


def _recount(sheet: LiveSheet, writer: Writer, change: Change) -> SheetOutcome:
    before = dict(zip(sheet.first_seats, sheet.paper.score.totals, strict=True))
    written = _write(sheet, writer, change)
    recounted = events.Recounted(tuple(before[seat] for seat in written.value.first_seats))
    return Outcome(written.value, (*written.events, recounted))


def _write(sheet: LiveSheet, writer: Writer, change: Change) -> SheetOutcome:
    return _add(sheet, Entry(change, writer.user, writer.message, writer.stamp))


def _add(sheet: LiveSheet, entry: Entry) -> SheetOutcome:
    change = entry.change
    if len(sheet.entries) >= MOST_ENTRIES and not isinstance(change, Finished):
        raise RuleError("keeper-full", most=MOST_ENTRIES)
    undone = sheet.entries[change.entry].change if isinstance(change, Undid) else None
    happened: list[Event] = [events.EntryAdded(len(sheet.entries))]
    if order := _new_order(change, undone):
        header, entries = reordering.renumbered(sheet, order)
        after = sheet.rewritten(header, (*entries, entry))
        happened.append(events.Renumbered())
    elif undone:
        recorded = sheet.paper.recorded if isinstance(undone, Renamed) else None
        after = sheet.rewritten(sheet.header, (*sheet.entries, entry), recorded)
    else:
        after = replace(sheet, entries=(*sheet.entries, entry), paper=sheet.paper.after(change))
        if sheet.header.started:
            after.paper.check()
    if sheet.header.started:
        happened += _effects(sheet.paper, after.paper)
    if after.is_open and not sheet.is_open:
        after = _reopened(sheet, after)
    return Outcome(after, tuple(happened))


def _reopened(closed: LiveSheet, sheet: LiveSheet) -> LiveSheet:
    if closed.header.is_called_off:
        raise RuleError("called-off")
    if not (closed.header.last_result_seats or (closed.header.started and closed.paper.score.rows)):
        return sheet
    return replace(sheet, header=replace(sheet.header, last_result_seats=closed.first_seats))


def _new_order(change: Change, undone: Change | None) -> Sequence[int]:
    """Empty unless the change moves people to other seats, or back."""
    if isinstance(undone, Reordered):
        return reordering.undoing(undone.order)
    return change.order if isinstance(change, Reordered) else ()


def _effects(before: Paper, after: Paper) -> Iterator[Event]:
    """What an entry came to. Only adding up tells: a number may end a deal, and an undo may do anything."""
    if not after.recorded and (before.score, before.layout.written) != (after.score, after.layout.written):
        yield events.Rescored()
    if before.names != after.names:
        yield events.PeopleChanged()
    if before.rules != after.rules:
        yield events.RulesChanged()
