"""Who is on a sheet: before the first deal, by their own tap later, and no longer after /forget."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.house_rules.seats import require_seats
from bot.keeper.entries import Entry, Fined, Renamed
from bot.keeper.events import Forgotten, PeopleChanged, Started
from bot.keeper.lines import check_distinct
from bot.keeper.sheet import LiveSheet, Page, Person
from bot.support.display_names import distinct
from bot.support.errors import StaleButtonError
from engine.errors import RuleError
from engine.sheet import Sheet


def seat(sheet: LiveSheet, people: Sequence[Person]) -> None:
    """Set the columns of a sheet that has not started."""
    if sheet.header.started or not sheet.is_open:
        raise RuleError("already-started")
    require_seats(sheet.game, sheet.paper.rules, len(people))
    check_distinct([person.name for person in people])
    sheet.amend(people=tuple(people))
    sheet.refold()
    sheet.turn_to(sheet.page)


def join(sheet: LiveSheet, user: int, name: str) -> None:
    if any(person.user == user for person in sheet.header.people):
        raise RuleError("already-seated")
    seat(sheet, [*sheet.header.people, Person(distinct(name, sheet.paper.names), user, user)])


def start(sheet: LiveSheet) -> None:
    sheet.paper.check()
    sheet.amend(started=True)
    sheet.note(Started())
    sheet.turn_to(Page())


def same_people(sheet: LiveSheet, user: int | None) -> list[Person]:
    """For the next sheet. Only the one who taps stays tied to their name: the others have not said so."""
    return [
        Person(name, user if person.user == user else None, person.was)
        for name, person in zip(sheet.paper.names, sheet.header.people, strict=True)
    ]


def claim(sheet: LiveSheet, index: int, user: int, *, mine: bool) -> None:
    """Tie a name to whoever tapped it, or untie it. The keeper may untie anyone's."""
    people = list(sheet.header.people)
    if index >= len(people):
        raise StaleButtonError
    if people[index].user not in (None, user) and (mine or user != sheet.header.keeper):
        raise RuleError("keeper-name-taken")
    if mine:
        people = [Person(person.name) if person.user == user else person for person in people]
    if mine or people[index].user:
        people[index] = (
            Person(people[index].name, user=user, was=user) if mine else Person(people[index].name)
        )
    sheet.amend(people=tuple(people))
    sheet.note(PeopleChanged())


def forget(sheet: LiveSheet, user: int, name: str, placeholder: str) -> None:
    """A column that bears the user's name goes too, unless it is known to be somebody else's."""
    people, entries, recorded = list(sheet.header.people), sheet.entries, sheet.paper.recorded
    for index, person in enumerate(people):
        is_namesake = person.was is None and sheet.paper.names[index].casefold() == name.casefold()
        if user == person.was or is_namesake:
            others = [*sheet.paper.names[:index], *sheet.paper.names[index + 1 :], *(p.name for p in people)]
            people[index] = Person(distinct(placeholder, others))
            renamed = [e.change for e in entries if isinstance(e.change, Renamed) and e.change.seat == index]
            names = sorted({person.name, *(change.name for change in renamed)}, key=len, reverse=True)
            pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)
            entries = tuple(_unnamed(entry, index, pattern, people[index].name) for entry in entries)
            recorded = recorded and _with_unnamed_notes(recorded, pattern, people[index].name)
    sheet.entries = tuple(replace(e, author=None) if e.author == user else e for e in entries)
    sheet.amend(people=tuple(people), keeper=None if sheet.header.keeper == user else sheet.header.keeper)
    sheet.refold(recorded)
    sheet.note(Forgotten())
    if sheet.page.name == "new" or sheet.page.opened_by == user:
        sheet.turn_to(Page())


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
