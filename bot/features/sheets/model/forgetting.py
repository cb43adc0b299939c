"""Erasing one user from a sheet: their id, their column's names, and the notes that are about them."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, replace
from functools import cached_property

from bot.core.accounts import NOWHERE, Person
from bot.core.actor import Actor
from bot.core.nameless import NAMELESS, is_nameless
from bot.core.names import distinct
from bot.core.outcome import Outcome
from bot.features.people.model import names_in_text
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.sheets.model import writing
from bot.features.sheets.model.entries import Entry, Fined, Renamed
from bot.features.sheets.model.events import Forgotten, SheetOutcome
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.model.sheet import ColumnOwner, LiveSheet
from locales.spelling import folded


@dataclass(frozen=True)
class Sought:
    """Someone who is being forgotten, as one club knows them, or as private sheets do."""

    account: Person
    claimed: tuple[str, ...]  # their names in any club
    roster: Roster | None = None
    erased_games: Set[int] = frozenset()  # of the club's, those that have their placeholder already

    @cached_property
    def names(self) -> list[str]:
        """All that may mean them, the surest first."""
        return [name for name in (*self.claimed, self.account.name, self.account.username) if name]

    @cached_property
    def names_of_others(self) -> list[str]:
        """In the club, those that a note could confuse with theirs."""
        theirs, members = names_in_text.any_of(self.names), self.roster.members if self.roster else ()
        others = (member for member in members if member.user != self.account.id)
        every = (name for member in others for name in (member.name, *(row.name for row in member.names)))
        return [name for name in every if theirs.search(name)]

    def named(self, name: str) -> Member | None:
        return self.roster.named(name) if self.roster else None

    def owner_of(self, name: str) -> int | None:
        return member.user if (member := self.named(name)) else None

    def may_have(self, name: str) -> bool:
        return self.owner_of(name) in (None, self.account.id)

    def was_untied_from(self, name: str) -> bool:
        return self.roster is not None and not self.roster.holds_tap(self.account.id, name)

    def has_met(self, name: str) -> bool:
        """A guest who has sat at one table with them is somebody else."""
        if not (self.roster and (guest := self.named(name))):
            return False
        member = self.roster.of_user(self.account.id)
        return bool(member and member.has_met(guest)) or not guest.games.isdisjoint(self.erased_games)

    def leftovers(self) -> list[Member]:
        """Guests with their name and no games, once the columns that were taken for theirs are erased."""
        member = self.roster.of_user(self.account.id) if self.roster else None
        names = (name for name in self.names if not (member and member.names) or self.was_untied_from(name))
        return [guest for name in names if (guest := self.named(name)) and guest.is_removable]


def forget(sheet: LiveSheet, sought: Sought, *, is_touched: bool) -> SheetOutcome:
    """A client may hold something of theirs beside a sheet that is open, or that they have touched."""
    user, header, erased = sought.account.id, sheet.header, sheet
    own_seat, placeholder = _seat_of(sheet, sought), sought.account.placeholder
    if own_seat is not None:
        erased = _unnamed(sheet, own_seat, placeholder, sought)
    elif header.keeper == user and sheet.chat == NOWHERE and sought.roster is None:
        # It is from their own private chat, so any name that nobody has tied may be theirs.
        for seat, person in enumerate(header.people):
            if person.was is None and not is_nameless(sheet.names[seat]):
                erased = _unnamed(erased, seat, distinct(NAMELESS, erased.names), sought)
    others = [*erased.names, *sought.names_of_others]
    erased = _with_notes(
        erased,
        lambda _, note: names_in_text.replaced(note, sought.names, placeholder, others),
    )
    erased = _without_id(_without_former_names(erased, sought), user)
    is_told = erased != sheet or sheet.is_open or is_touched
    outcome: SheetOutcome = Outcome(erased, (Forgotten(user),) if is_told else ())
    if sheet.chat == NOWHERE and sheet.is_open and not sheet.is_reopened:  # nobody can write on it any more
        return outcome.then(writing.finish(erased, Writer(Actor(erased.header.keeper, NOWHERE))))
    return outcome


def _seat_of(sheet: LiveSheet, sought: Sought) -> int | None:
    """Two columns are two people, so only one can be theirs."""
    return None if sought.account.placeholder in sheet.names else next(_likeliest_seats(sheet, sought), None)


def _likeliest_seats(sheet: LiveSheet, sought: Sought) -> Iterator[int]:
    user, roster, header = sought.account.id, sought.roster, sheet.header
    columns = list(zip(header.people, sheet.names, strict=True))
    for seat, (person, name) in enumerate(columns):
        is_undone = roster and roster.chat == sheet.chat and sought.was_untied_from(name)
        if person.user == user and not is_undone:
            yield seat
    if roster:
        members = roster.seated([(None if each.user == user else each.user, name) for each, name in columns])
        yield from (seat for seat, member in enumerate(members) if member.user == user)
    for seat, (person, name) in enumerate(columns):
        if person.was == user and sought.may_have(name) and not sought.was_untied_from(name):
            yield seat
    # Nobody said so, but a column with their name is theirs if they kept the sheet or once tapped it.
    is_keeper = header.keeper == user and not header.tournament
    for own_name in sought.names:
        for seat, (person, name) in enumerate(columns):
            is_near = is_keeper or user in (person.was, *person.untied)
            is_free = person.was in (None, user) and sought.may_have(name)
            if folded(name) == folded(own_name) and is_near and is_free and not sought.has_met(name):
                yield seat


def _unnamed(sheet: LiveSheet, seat: int, placeholder: str, sought: Sought) -> LiveSheet:
    renamings = (entry.change for entry in sheet.entries if isinstance(entry.change, Renamed))
    names = [sheet.header.people[seat].name, *(each.name for each in renamings if each.seat == seat)]
    others = [name for name in (*sheet.names, *sought.names_of_others) if name != sheet.names[seat]]

    def edited(about: int, note: str) -> str:
        return "" if about == seat else names_in_text.replaced(note, names, placeholder, others)

    sheet = _with_names(sheet, lambda index, name: placeholder if index == seat else name)
    people = (*sheet.header.people[:seat], ColumnOwner(placeholder), *sheet.header.people[seat + 1 :])
    return _with_notes(replace(sheet, header=replace(sheet.header, people=people)), edited)


def _without_former_names(sheet: LiveSheet, sought: Sought) -> LiveSheet:
    """Somebody else's column may have been theirs until it was renamed."""
    user = sought.account.id
    return _with_names(sheet, lambda seat, name: sheet.names[seat] if sought.owner_of(name) == user else name)


def _without_id(sheet: LiveSheet, user: int) -> LiveSheet:
    def other(someone: int | None) -> int | None:
        return None if someone == user else someone

    people = tuple(
        ColumnOwner(each.name, other(each.user), other(each.was), tuple(filter(other, each.untied)))
        for each in sheet.header.people
    )
    entrants = tuple(filter(other, sheet.header.entrants))
    header = replace(sheet.header, people=people, keeper=other(sheet.header.keeper), entrants=entrants)
    entries = tuple(replace(entry, author=other(entry.author)) for entry in sheet.entries)
    return replace(sheet, header=header, entries=entries)


def _with_names(sheet: LiveSheet, edited: Callable[[int, str], str]) -> LiveSheet:
    """`edited` gets each name that a seat has had."""

    def renamed(entry: Entry) -> Entry:
        if isinstance(change := entry.change, Renamed):
            return replace(entry, change=replace(change, name=edited(change.seat, change.name)))
        return entry

    people = tuple(
        replace(each, name=edited(seat, each.name)) for seat, each in enumerate(sheet.header.people)
    )
    header = replace(sheet.header, people=people)
    return sheet.rewritten(header, tuple(map(renamed, sheet.entries)), sheet.paper.recorded)


def _with_notes(sheet: LiveSheet, edited: Callable[[int, str], str]) -> LiveSheet:
    """`edited` gets the seat and the note of each fine or bonus that has one."""

    def noted(entry: Entry) -> Entry:
        if isinstance(change := entry.change, Fined) and change.note:
            return replace(entry, change=replace(change, note=edited(change.seat, change.note)))
        return entry

    if recorded := sheet.paper.recorded:
        extras = (replace(each, note=each.note and edited(each.seat, each.note)) for each in recorded.extras)
        recorded = replace(recorded, extras=tuple(extras))
    return sheet.rewritten(sheet.header, tuple(map(noted, sheet.entries)), recorded)
