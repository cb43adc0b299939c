"""Erasing one user from a sheet: their id, their column's names, and those names in notes."""

import re
from dataclasses import replace
from typing import Any

from bot.core.accounts import FORGOTTEN, NOWHERE
from bot.core.names import distinct
from bot.core.outcome import Outcome
from bot.features.sheets.model.entries import Entry, Fined, Renamed
from bot.features.sheets.model.events import Forgotten, SheetOutcome
from bot.features.sheets.model.sheet import ColumnOwner, LiveSheet
from engine.sheet import Sheet
from locales.spelling import folded


def forget(sheet: LiveSheet, user: int, name: str) -> SheetOutcome:
    header, recorded = sheet.header, sheet.paper.recorded
    people = [replace(each, untied=tuple(u for u in each.untied if u != user)) for each in header.people]
    entries = tuple(replace(entry, author=None) if entry.author == user else entry for entry in sheet.entries)
    for seat in _seats_of(sheet, user, name):
        names = _every_name(people[seat], seat, entries)
        others = [*sheet.names[:seat], *sheet.names[seat + 1 :], *(person.name for person in people)]
        placeholder = distinct(FORGOTTEN, others)
        people[seat] = ColumnOwner(placeholder)
        entries = tuple(_unnamed(entry, seat, names, placeholder) for entry in entries)
        recorded = recorded and _with_unnamed_notes(recorded, names, placeholder)
    header = replace(
        header,
        people=tuple(people),
        keeper=None if header.keeper == user else header.keeper,
        entrants=tuple(each for each in header.entrants if each != user),
    )
    return Outcome(sheet.rewritten(header, entries, recorded), (Forgotten(user),))


def _seats_of(sheet: LiveSheet, user: int, name: str) -> list[int]:
    """The column that was theirs, and any that may be and is not known to be another's."""
    people = sheet.header.people
    has_own = any(person.was == user for person in people)  # so any other name that they tied was a slip
    namesakes = [seat for seat, each in enumerate(sheet.names) if folded(each) == folded(name)]
    # On a sheet from their own private chat, with nothing to tell which name is theirs, any may be.
    may_be_any = not (has_own or namesakes) and sheet.chat == NOWHERE and sheet.header.keeper == user

    def may_be_theirs(seat: int) -> bool:
        return may_be_any or seat in namesakes or (user in people[seat].untied and not has_own)

    return [
        seat
        for seat, person in enumerate(people)
        if person.was == user or (person.was is None and may_be_theirs(seat))
    ]


def _every_name(person: ColumnOwner, seat: int, entries: tuple[Entry, ...]) -> re.Pattern[str]:
    """Finds any name that the column has had, as a whole word."""
    later = (e.change.name for e in entries if isinstance(e.change, Renamed) and e.change.seat == seat)
    names = sorted({person.name, *later}, key=len, reverse=True)
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)


def _unnamed(entry: Entry, seat: int, names: re.Pattern[str], placeholder: str) -> Entry:
    match entry.change:
        case Renamed() as change if change.seat == seat:
            return replace(entry, change=replace(change, name=placeholder))
        case Fined() as change:
            return replace(entry, change=replace(change, note=names.sub(lambda _: placeholder, change.note)))
    return entry


def _with_unnamed_notes(score: Sheet[Any], names: re.Pattern[str], placeholder: str) -> Sheet[Any]:
    extras = (replace(extra, note=names.sub(lambda _: placeholder, extra.note)) for extra in score.extras)
    return replace(score, extras=tuple(extras))
