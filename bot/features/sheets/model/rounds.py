"""What a tournament asks of the sheet of one of its tables."""

from dataclasses import replace

from bot.core.outcome import Outcome, happened
from bot.features.sheets.model.entries import Fined, Skipped, Wrote, standing
from bot.features.sheets.model.events import SheetOutcome, WritersChanged
from bot.features.sheets.model.sheet import LiveSheet


def has_begun(sheet: LiveSheet) -> bool:
    """Whether anything of the play stands on it, be it one bid."""
    changes = (sheet.entries[index].change for index in standing(sheet.entries))
    return any(isinstance(change, Wrote | Fined | Skipped) for change in changes)


def set_entrants(sheet: LiveSheet, users: tuple[int, ...]) -> SheetOutcome:
    """The members who play at its table, and so may write on it."""
    if users == sheet.header.entrants:
        return Outcome(sheet)
    return happened(replace(sheet, header=replace(sheet.header, entrants=users)), WritersChanged())
