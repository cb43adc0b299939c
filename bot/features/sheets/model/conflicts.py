"""When a queued entry no longer means what its writer meant, and what it would take to insist on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from bot.features.sheets.model import actions, queued
from bot.features.sheets.model.entries import (
    Change,
    Fined,
    Finished,
    Reordered,
    Ruled,
    Skipped,
    Undid,
    Wrote,
    standing,
)
from bot.features.sheets.model.queued import QueuedEntry
from bot.features.sheets.model.rights import Writer, bidders_seat
from bot.features.sheets.model.seating import seat_now
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.writing import BreachError, OvertakenError
from engine.errors import RuleError


@dataclass(frozen=True, kw_only=True)
class Conflict:
    kind: Literal["taken", "moved", "breach", "refused"]
    why: RuleError
    ids: tuple[str, ...]  # of the entries that stand or fall together
    mine: tuple[queued.Action, ...]
    theirs: tuple[int, ...] = ()  # the indexes of the entries that are in the way
    retry: tuple[QueuedEntry, ...] = ()  # none if insisting is no use


def foreseen(sheet: LiveSheet, writer: Writer, waiting: Sequence[QueuedEntry]) -> Conflict | None:
    """Between the first entry that waits and what others wrote that its writer had not seen."""
    entry, device = waiting[0], writer.stamp and writer.stamp.device
    if actions.is_done(sheet, entry.action):
        return None
    own = {index for index, each in enumerate(sheet.entries) if each.stamp and each.stamp.device == device}
    in_force = set(standing(sheet.entries))
    unseen = [index for index in range(entry.since, len(sheet.entries)) if index not in own]
    known = own | set(range(min(entry.since, len(sheet.entries))))
    changes = {index: sheet.entries[index].change for index in unseen}
    # What others wrote and took back again is no news.
    news = {
        index: change
        for index, change in changes.items()
        if (change.entry in known if isinstance(change, Undid) else index in in_force)
    }
    kind: Literal["moved", "taken"]
    if theirs := [index for index, change in news.items() if _upsets(sheet, change, entry.action)]:
        kind, why = "moved", RuleError("keeper-changed")
    elif (clashing := _clashing(sheet, entry.action, news)) is not None:
        kind, why, theirs = "taken", RuleError("keeper-clash"), clashing
    else:
        return None
    together = _together(sheet, waiting)
    mine = (*_mending(sheet, theirs if kind == "moved" else ()), _merged(together))
    # Insisting writes over all of these, so all are shown.
    theirs = sorted({*theirs, *(_clashing(sheet, mine[-1], news) or ())})
    ids = tuple(each.id for each in together)
    retry = _retry(sheet, writer, entry.id, mine)
    return Conflict(kind=kind, why=why, ids=ids, mine=mine, theirs=tuple(theirs), retry=retry)


def of_refusal(sheet: LiveSheet, writer: Writer, entry: QueuedEntry, why: RuleError) -> Conflict:
    ids, action = (entry.id,), entry.action
    if isinstance(why, BreachError):
        insisting = entry.model_copy(update={"action": action.model_copy(update={"insist": True})})
        retry = (insisting,) if bidders_seat(sheet, writer) is None else ()
        return Conflict(kind="breach", why=why, ids=ids, mine=(action,), retry=retry)
    if isinstance(why, OvertakenError):
        latest = tuple(standing(sheet.entries)[-1:])
        return Conflict(kind="moved", why=RuleError("keeper-changed"), ids=ids, mine=(action,), theirs=latest)
    return Conflict(kind="refused", why=why, ids=ids, mine=(action,))


def _upsets(sheet: LiveSheet, change: Change, action: queued.Action) -> bool:
    match action, change:
        case queued.Write() | queued.Skip() | queued.Reseat(), Undid(undone):
            return isinstance(sheet.entries[undone].change, Wrote | Skipped | Reordered | Ruled)
        case queued.Write() | queued.Skip() | queued.Reseat(), Skipped() | Reordered() | Ruled() | Finished():
            return True
        case queued.Skip(line=line), Wrote():
            return change.line >= line
        case queued.ChangeLength(type="finish"), Wrote():
            return True
        case queued.Fine(column=column, points=points), Fined():  # two may be writing one fine
            return (change.seat, change.points) == (seat_now(sheet, column), points)
    return False


def _clashing(sheet: LiveSheet, action: queued.Action, news: dict[int, Change]) -> list[int] | None:
    """None unless it would write over something that its writer had not seen."""
    if isinstance(action, queued.ChangeFine):
        fine = sheet.paper.fines.get(action.key)
        return (
            [i for i, change in news.items() if change == fine]
            if fine and fine.points != action.saw
            else None
        )
    if not isinstance(action, queued.Write):
        return None
    line, deal = action.line, sheet.paper.deal(action.line)
    behind = [
        sheet.entry_behind(line, figure.step, seat_now(sheet, figure.column))
        for figure in action.figures
        if actions.written(sheet, line, figure) not in (figure.saw, figure.value)
    ]
    # Points and boards replace each other, wherever they stand.
    kept = sheet.paper.form.overwrite(deal, actions.by_seat(sheet, action.figures)).figures
    lost = {step for step, column in deal.figures.items() if column and step not in kept}
    behind += [
        i
        for i, each in news.items()
        if isinstance(each, Wrote) and each.line == line and lost & each.figures.keys()
    ]
    return sorted({index for index in behind if index is not None}) if behind else None


def _together(sheet: LiveSheet, waiting: Sequence[QueuedEntry]) -> Sequence[QueuedEntry]:
    """A deal that has been scored must add up, so all the figures that wait for it are one question."""
    first = waiting[0].action
    if not (
        isinstance(first, queued.Write) and any(each.line == first.line for each in sheet.paper.layout.played)
    ):
        return waiting[:1]
    return list(
        takewhile(
            lambda each: isinstance(each.action, queued.Write) and each.action.line == first.line, waiting
        )
    )


def _merged(entries: Sequence[QueuedEntry]) -> queued.Action:
    writes = [entry.action for entry in entries if isinstance(entry.action, queued.Write)]
    if len(writes) < 2:
        return entries[0].action
    figures = {(figure.step, figure.column): figure for write in writes for figure in write.figures}
    return writes[0].model_copy(update={"figures": list(figures.values())})


def _mending(sheet: LiveSheet, theirs: Sequence[int]) -> Iterator[queued.Action]:
    """What puts the deals back as the writer knew them, where others have not filled them in again."""
    changes = {index: sheet.entries[index].change for index in theirs}
    for index, change in reversed(changes.items()):
        if isinstance(change, Skipped | Finished) and index == sheet.next_to_undo:
            yield queued.Undo(type="undo", entry=index)
    for undone in sorted(change.entry for change in changes.values() if isinstance(change, Undid)):
        match sheet.entries[undone].change:
            case Skipped(line):
                yield queued.Skip(type="skip", line=line)
            case Wrote(line, figures):
                blanks = [
                    queued.Figure(step=step, column=sheet.first_seats[seat], value=value, saw=None)
                    for step, column in figures.items()
                    for seat, value in column.items()
                    if seat not in sheet.paper.deal(line)[step]
                ]
                if blanks:
                    yield queued.Write(type="write", line=line, figures=blanks, insist=True)


def _retry(
    sheet: LiveSheet, writer: Writer, entry_id: str, mine: Sequence[queued.Action]
) -> tuple[QueuedEntry, ...]:
    """They are tried out, so that none is offered that would be refused."""
    since, retry = len(sheet.entries), []
    ids = [*(f"{entry_id[:24]}-{since}-{step}" for step in range(len(mine) - 1)), entry_id]
    for each_id, action in zip(ids, mine, strict=True):
        try:
            retry.append(QueuedEntry(id=each_id, since=since, action=_having_seen(sheet, action)))
            sheet = actions.perform(sheet, writer, actions.as_stored(sheet, action)).value
        except BreachError:
            break  # only the last can, and it is asked about in its turn
        except RuleError:
            return ()
    return tuple(retry)


def _having_seen(sheet: LiveSheet, action: queued.Action) -> queued.Action:
    if isinstance(action, queued.ChangeFine):
        return action.model_copy(update={"saw": sheet.paper.fines[action.key].points})
    if not isinstance(action, queued.Write):
        return action
    seen = [
        each.model_copy(update={"saw": actions.written(sheet, action.line, each)}) for each in action.figures
    ]
    return action.model_copy(update={"figures": seen})
