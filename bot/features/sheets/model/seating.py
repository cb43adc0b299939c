"""Who is on a sheet: before the first deal, by their own tap later, and no longer after /forget."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.core.accounts import NOWHERE
from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.core.names import distinct
from bot.features.house_rules.model.seats import require_seats
from bot.features.sheets.model.entries import Entry, Fined, Renamed
from bot.features.sheets.model.events import Forgotten, PeopleChanged, Started
from bot.features.sheets.model.lines import check_distinct
from bot.features.sheets.model.sheet import LiveSheet, Page, Person
from engine.errors import RuleError
from engine.sheet import Sheet
from locales.spelling import folded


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
        replace(person, name=name, user=user if person.user == user else None)
        for name, person in zip(sheet.paper.names, sheet.header.people, strict=True)
    ]


def claim(sheet: LiveSheet, first_seat: int, actor: Actor, *, mine: bool) -> None:
    """Tie a name to whoever tapped it, or untie it. The keeper may untie anyone's."""
    people, user = list(sheet.header.people), actor.user
    if first_seat >= len(people):
        raise StaleButtonError
    index = sheet.first_seats.index(first_seat)
    if people[index].user not in (None, user) and (mine or not sheet.is_kept_by(actor)):
        raise RuleError("keeper-name-taken")
    if mine:
        people = [_untied(person) if person.user == user else person for person in people]
        people[index] = replace(_untied(people[index]), user=user, was=user)
    elif people[index].user:
        people[index] = _untied(people[index])
    sheet.amend(people=tuple(people))
    sheet.note(PeopleChanged())


def _untied(person: Person) -> Person:
    return Person(person.name, untied=tuple(dict.fromkeys(filter(None, (*person.untied, person.was)))))


def forget(sheet: LiveSheet, user: int, name: str, placeholder: str) -> None:
    """A column that bears the user's name or was once theirs goes too, unless it is known to be another's."""
    people, entries, recorded = list(sheet.header.people), sheet.entries, sheet.paper.recorded
    has_own = any(person.was == user for person in people)  # so any other that they tied was a slip
    is_unmarked = not has_own and folded(name) not in map(folded, sheet.paper.names)
    # Any untied name on a sheet from their own private chat may be theirs.
    may_be_any = is_unmarked and sheet.chat == NOWHERE and sheet.header.keeper == user
    for index, person in enumerate(people):
        people[index] = replace(person, untied=tuple(each for each in person.untied if each != user))
        is_namesake = folded(sheet.paper.names[index]) == folded(name)
        may_be_theirs = is_namesake or may_be_any or (user in person.untied and not has_own)
        if user == person.was or (person.was is None and may_be_theirs):
            others = [*sheet.paper.names[:index], *sheet.paper.names[index + 1 :], *(p.name for p in people)]
            people[index] = Person(distinct(placeholder, others))
            renamed = [e.change for e in entries if isinstance(e.change, Renamed) and e.change.seat == index]
            names = sorted({person.name, *(change.name for change in renamed)}, key=len, reverse=True)
            pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)
            entries = tuple(_unnamed(entry, index, pattern, people[index].name) for entry in entries)
            recorded = recorded and _with_unnamed_notes(recorded, pattern, people[index].name)
    sheet.entries = tuple(replace(e, author=None) if e.author == user else e for e in entries)
    sheet.amend(people=tuple(people), keeper=None if sheet.header.keeper == user else sheet.header.keeper)
    sheet.amend(entrants=tuple(each for each in sheet.header.entrants if each != user))
    sheet.refold(recorded)
    sheet.note(Forgotten())
    if sheet.header.prompted == user:
        sheet.set_prompts(0)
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
