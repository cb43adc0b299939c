"""Taking a writer's queue: each entry once and in order, as far as the first that has to be asked about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from bot.core.outcome import Outcome
from bot.features.sheets.model import actions, conflicts, events, queued
from bot.features.sheets.model.conflicts import Conflict
from bot.features.sheets.model.entries import Stamp
from bot.features.sheets.model.events import SheetOutcome
from bot.features.sheets.model.queued import QueuedEntry
from bot.features.sheets.model.rights import Writer, bidders_seat, require_writer
from bot.features.sheets.model.seating import seat_now
from bot.features.sheets.model.sheet import LiveSheet
from engine.errors import RuleError

MOST_ACKNOWLEDGED = 200  # only the latest can come again: a queue waits for one answer at a time


@dataclass(frozen=True)
class Delivery:
    outcome: SheetOutcome
    done: tuple[str, ...] = ()  # ids
    forestalled_by: tuple[int | None, ...] = ()  # the authors who were first with the same figures
    conflict: Conflict | None = None

    def then(self, later: "Delivery") -> "Delivery":
        return Delivery(
            self.outcome.then(later.outcome),
            (*self.done, *later.done),
            (*self.forestalled_by, *later.forestalled_by),
            later.conflict,
        )


def deliver(sheet: LiveSheet, writer: Writer, device: str, waiting: Sequence[QueuedEntry]) -> Delivery:
    """As many as one commit can hold. An entry that closes or reopens the sheet needs one of its own."""
    delivery, checksum = Delivery(Outcome(sheet)), crc32(f"{sheet.header.invite}{device}".encode())
    for at, entry in enumerate(waiting):
        stamped = replace(writer, stamp=Stamp(entry.id, checksum))
        one = _deliver_first(delivery.outcome.value, stamped, waiting[at:])
        if one.outcome.value.is_open != sheet.is_open:
            return delivery if at else one
        delivery = delivery.then(one)
        if one.conflict:
            break
    return delivery


def _deliver_first(sheet: LiveSheet, writer: Writer, waiting: Sequence[QueuedEntry]) -> Delivery:
    entry = waiting[0]
    if entry.id in sheet.header.acknowledged or sheet.entry_sent_as(entry.id) is not None:
        return Delivery(Outcome(sheet), (entry.id,))
    try:
        _require_a_part(sheet, writer, entry.action)
        entry = entry.model_copy(update={"action": actions.as_stored(sheet, entry.action)})
        if conflict := conflicts.foreseen(sheet, writer, [entry, *waiting[1:]]):
            return Delivery(Outcome(sheet), conflict=conflict)
        outcome = actions.perform(sheet, writer, entry.action)
    except RuleError as error:
        return Delivery(Outcome(sheet), conflict=conflicts.of_refusal(sheet, writer, entry, error))
    if len(outcome.value.entries) > len(sheet.entries):
        return Delivery(outcome, (entry.id,))
    acknowledged = outcome.then(_acknowledge(outcome.value, entry.id))
    return Delivery(acknowledged, (entry.id,), _first_authors(sheet, entry.action))


def _require_a_part(sheet: LiveSheet, writer: Writer, action: queued.Action) -> None:
    """Each command has its own check, but an action that has been done already reaches none."""
    if not (isinstance(action, queued.Write) and bidders_seat(sheet, writer) is not None):
        require_writer(sheet, writer, or_admin=action.type == "finish")
    if not sheet.header.started:
        raise RuleError("not-started")


def _acknowledge(sheet: LiveSheet, entry_id: str) -> SheetOutcome:
    ids = (*sheet.header.acknowledged, entry_id)[-MOST_ACKNOWLEDGED:]
    return Outcome(replace(sheet, header=replace(sheet.header, acknowledged=ids)), (events.Acknowledged(),))


def _first_authors(sheet: LiveSheet, action: queued.Action) -> tuple[int | None, ...]:
    if not isinstance(action, queued.Write):
        return ()
    behind = (
        sheet.entry_behind(action.line, each.step, seat_now(sheet, each.column)) for each in action.figures
    )
    return tuple(sheet.entries[index].author for index in behind if index is not None)
