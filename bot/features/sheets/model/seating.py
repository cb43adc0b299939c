"""The commands that set a sheet up, and say who is on it and who keeps it. Undo leaves them alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.core.names import distinct
from bot.core.outcome import Outcome
from bot.features.house_rules.model.seats import require_seats
from bot.features.sheets.model import events
from bot.features.sheets.model.events import SheetOutcome
from bot.features.sheets.model.form import Form
from bot.features.sheets.model.nicknames import Nicknames
from bot.features.sheets.model.rights import Writer, require_keeper, require_writer
from bot.features.sheets.model.sheet import ColumnOwner, LiveSheet, SheetHeader, add_up
from bot.features.sheets.model.typed.lines import check_distinct
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules


def draft(
    place: tuple[int, int],
    keeper: Actor,
    game: AnyGame,
    form: Form,
    rules: HouseRules,
    people: Sequence[ColumnOwner],
) -> LiveSheet:
    """A sheet that has no id yet. With people on it, it has started."""
    if keeper.user is None and not keeper.is_admin:
        raise RuleError("anonymous")  # a channel, whose owner's taps could not be told from anyone's
    chat, topic = place
    header = SheetHeader(rules.as_dict(), people=(), keeper=keeper.user, kept_by_admins=keeper.user is None)
    blank = LiveSheet(id=0, chat=chat, topic=topic, header=header, paper=add_up(game, form, header))
    return _started(_seated(blank, people)) if people else blank


def rematch(old: LiveSheet, actor: Actor, nicknames: Nicknames) -> LiveSheet:
    """A draft with the same people and rules. Whoever could write on the old sheet still can."""
    if old.header.tournament:
        raise StaleButtonError
    people = nicknames.brought_up_to_date(same_people(old, actor.user))
    new = draft((old.chat, old.topic), actor, old.game, old.paper.form, old.paper.rules, people)
    shared = old.header.shared or not old.may_write(actor)
    return replace(new, header=replace(new.header, shared=shared, own_bids=old.header.own_bids))


def same_people(sheet: LiveSheet, user: int | None) -> list[ColumnOwner]:
    """For the next sheet. Only the one who asks stays tied to their name: the others have not said so."""
    return [
        replace(person, name=name, user=user if person.user == user else None)
        for name, person in zip(sheet.names, sheet.header.people, strict=True)
    ]


def seat(sheet: LiveSheet, writer: Writer, people: Sequence[ColumnOwner]) -> SheetOutcome:
    """Set the columns of a sheet that has not started."""
    require_writer(sheet, writer)
    return Outcome(_seated(sheet, people), (events.SeatsChanged(),))


def join(
    sheet: LiveSheet, user: int, name: str, is_theirs: Callable[[str], bool] = lambda _: False
) -> SheetOutcome:
    """Anyone whom the sheet admits may seat themselves. One who was entered by name takes that column."""
    people = list(sheet.header.people)
    if any(person.user == user for person in people):
        raise RuleError("already-seated")
    seat = next((seat for seat, each in enumerate(people) if not each.user and is_theirs(each.name)), None)
    if seat is None:
        people.append(ColumnOwner(distinct(name, sheet.names), user, was=user))
    else:
        people[seat] = replace(people[seat], user=user, was=user)
    return Outcome(_seated(sheet, people), (events.SeatsChanged(),))


def start(sheet: LiveSheet, writer: Writer) -> SheetOutcome:
    require_writer(sheet, writer)
    if sheet.header.started or not sheet.is_open:
        raise StaleButtonError
    return Outcome(_started(sheet), (events.Started(),))


def share(sheet: LiveSheet, writer: Writer, *, shared: bool) -> SheetOutcome:
    """Let the whole chat write, or only the keeper again. A sheet that nobody keeps becomes the writer's."""
    require_keeper(sheet, writer)
    header = replace(sheet.header, shared=shared, keeper=writer.user)
    return Outcome(replace(sheet, header=header), (events.WritersChanged(),))


def allow_own_bids(sheet: LiveSheet, writer: Writer, *, allowed: bool) -> SheetOutcome:
    require_keeper(sheet, writer)
    header = replace(sheet.header, own_bids=allowed)
    return Outcome(replace(sheet, header=header), (events.WritersChanged(),))


def invite_guests(sheet: LiveSheet, writer: Writer, secret: str) -> SheetOutcome:
    """A link that has been given out stays as it is. An empty secret withdraws it."""
    require_keeper(sheet, writer)
    header = replace(sheet.header, guest_secret=secret and (sheet.header.guest_secret or secret))
    return Outcome(replace(sheet, header=header), (events.GuestLinkChanged(),))


def save_rules(sheet: LiveSheet, writer: Writer, name: str) -> SheetOutcome:
    """Keep the sheet's rules for its chat, under a name."""
    require_writer(sheet, writer)
    return Outcome(sheet, (events.RulesSaved(name),))


def seat_now(sheet: LiveSheet, first_seat: int) -> int:
    if first_seat not in sheet.first_seats:
        raise StaleButtonError
    return sheet.first_seats.index(first_seat)


def tie(sheet: LiveSheet, seat: int, user: int) -> SheetOutcome:
    """A user has one column at most."""
    people = [_untied(person) if person.user == user else person for person in sheet.header.people]
    people[seat] = replace(_untied(people[seat]), user=user, was=user)
    return _with_people(sheet, people)


def untie(sheet: LiveSheet, seat: int) -> SheetOutcome:
    people = list(sheet.header.people)
    people[seat] = _untied(people[seat])
    return _with_people(sheet, people)


def _with_people(sheet: LiveSheet, people: Sequence[ColumnOwner]) -> SheetOutcome:
    header = replace(sheet.header, people=tuple(people))
    return Outcome(replace(sheet, header=header), (events.PeopleChanged(),))


def _seated(sheet: LiveSheet, people: Sequence[ColumnOwner]) -> LiveSheet:
    if sheet.header.started or not sheet.is_open:
        raise RuleError("already-started")
    require_seats(sheet.game, sheet.paper.rules, len(people))
    check_distinct([person.name for person in people])
    return sheet.rewritten(replace(sheet.header, people=tuple(people)), sheet.entries)


def _started(sheet: LiveSheet) -> LiveSheet:
    sheet.paper.check()
    return replace(sheet, header=replace(sheet.header, started=True))


def _untied(person: ColumnOwner) -> ColumnOwner:
    return ColumnOwner(person.name, untied=tuple(dict.fromkeys(filter(None, (*person.untied, person.was)))))
