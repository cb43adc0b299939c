"""Commits what a writer has queued, in as few commits as it takes."""

from collections.abc import Sequence

from bot.core.outcome import Outcome
from bot.features.sheets.commands.sheets import HeldSheet, Sheets
from bot.features.sheets.model import conflicts
from bot.features.sheets.model.delivery import Delivery, deliver
from bot.features.sheets.model.queued import QueuedEntry
from bot.features.sheets.model.rights import Writer
from engine.errors import RuleError


async def take_queue(
    sheets: Sheets, sheet_id: int, writer: Writer, device: str, entries: Sequence[QueuedEntry]
) -> Delivery:
    async with sheets.holding(sheet_id) as held:
        first = await _commit_some(held, writer, device, entries)
    if first.conflict or not (rest := entries[len(first.done) :]):
        return first
    return first.then(await take_queue(sheets, sheet_id, writer, device, rest))


async def _commit_some(
    held: HeldSheet, writer: Writer, device: str, entries: Sequence[QueuedEntry]
) -> Delivery:
    delivery = deliver(held.sheet, writer, device, entries)
    try:
        await held.commit(delivery.outcome)
    except RuleError as error:  # the entry reopens a sheet for which there is no room
        return Delivery(
            Outcome(held.sheet), conflict=conflicts.of_refusal(held.sheet, writer, entries[0], error)
        )
    return delivery
