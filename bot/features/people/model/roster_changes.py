"""What a person can do to a roster. An admin looks after all of it, and anyone else after their own names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.accounts import FORGOTTEN
from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.people.model.roster import Member, NameRow, Roster
from bot.features.people.model.typed_names import could_be_figures, read_name
from engine.errors import RuleError
from locales.spelling import folded

MOST_NAMES_A_CLUB = 1000
MOST_NAMES_A_PERSON = 10


@dataclass(frozen=True)
class RosterChange:
    """The roster after a change, and the member whom it was about, as they were last seen on it."""

    roster: Roster
    member: Member
    unconfirmed: Member | None = None  # a guest who becomes that member only by the member's own tap


def require_admin(actor: Actor) -> None:
    if not actor.is_admin:
        raise RuleError("club-admins-only")


def require_may_edit(actor: Actor, member: Member) -> None:
    if not (actor.is_admin or (member.user and member.user == actor.user)):
        raise RuleError("club-admins-or-own")


def add_guests(roster: Roster, actor: Actor, names: Sequence[str]) -> RosterChange:
    require_admin(actor)
    return _with_names(roster, *(_new_name(roster, name) for name in names))


def add_self(roster: Roster, actor: Actor, account_name: str) -> RosterChange:
    """A guest of the same name may be somebody else, so tying that name takes another tap."""
    if member := roster.of_user(actor.user):
        return RosterChange(roster, member)
    if (namesake := roster.named(account_name)) and not namesake.user:
        return RosterChange(roster, namesake)
    return _with_names(roster, replace(_new_name(roster, account_name), user=actor.user))


def give_names(roster: Roster, actor: Actor, member: Member, names: Sequence[str]) -> RosterChange:
    """Names that wait for the member's tap are gathered in one guest, so that one tap confirms them all."""
    guest = None
    for name in names:
        change = _give_name(roster, actor, guest or member, name)
        roster = change.roster
        if change.unconfirmed:
            member, guest = change.member, change.unconfirmed
        elif guest:
            guest = change.member
        else:
            member = change.member
    return RosterChange(roster, member, guest)


def _give_name(roster: Roster, actor: Actor, member: Member, typed: str) -> RosterChange:
    """A nickname; or, if it is somebody's name already, a merge."""
    require_may_edit(actor, member)
    if member.has_name(typed):
        return RosterChange(roster, member)
    if (other := roster.find(typed)) and other != member:
        return merge(roster, actor, member, other)
    row = replace(_new_name(roster, typed), is_nickname=True)
    _require_room(member, 1)
    if member.user and member.user == actor.user:
        return _with_names(roster, replace(row, user=member.user))
    # A nickname given by someone else is attached to a name that the member has tied, and is untied with it.
    if main := next((each for each in member.names if not (each.is_nickname or each.same_as)), None):
        return _with_names(roster, main, replace(row, same_as=main.key))
    as_guest = _with_names(roster, replace(row, is_nickname=False))
    return RosterChange(as_guest.roster, member, unconfirmed=as_guest.member)


def rename(roster: Roster, actor: Actor, member: Member, typed: str) -> RosterChange:
    """The old name stays as a nickname."""
    if roster.named(typed) not in (None, member):
        raise RuleError("club-name-taken", text=read_name(typed))
    change = _give_name(roster, actor, member, typed)
    if change.unconfirmed:
        return change
    name, (main, *others) = read_name(typed), change.member.names
    names = (replace(main, called=folded(name)), *others)
    respelt = (replace(row, name=name) if row.key == folded(name) else row for row in names)
    return _with_names(change.roster, *(row for row in respelt if row not in others))


def merge(roster: Roster, actor: Actor, kept: Member, other: Member) -> RosterChange:
    if kept.id == other.id:
        raise StaleButtonError
    if other.user:
        kept, other = other, kept
    require_may_edit(actor, kept)
    _require_one_person(kept, other)
    if kept.user:
        return RosterChange(roster, kept, unconfirmed=other)
    return _with_names(roster, kept.names[0], replace(other.names[0], same_as=kept.names[0].key))


def tie(roster: Roster, actor: Actor, guest: Member) -> RosterChange:
    """To the account of whoever asks, and to no other."""
    if guest.user:
        raise RuleError("club-name-tied", name=guest.name)
    if own := roster.of_user(actor.user):
        _require_one_person(own, guest)
    return _with_names(roster, replace(guest.names[0], user=actor.user, not_user=None))


def separate(roster: Roster, actor: Actor, member: Member, row: NameRow) -> RosterChange:
    """Take back a nickname, a merge or a tie. What was merged into the name goes with it."""
    require_may_edit(actor, member)
    if row.is_nickname:
        return RosterChange(roster.without_names(row), member)
    if row.same_as or member.user:
        apart = _with_names(roster, replace(row, same_as=None, user=None, not_user=member.user))
        return RosterChange(apart.roster, member)
    return remove(roster, actor, member)


def remove(roster: Roster, actor: Actor, guest: Member) -> RosterChange:
    require_admin(actor)
    if not guest.is_removable:
        raise RuleError("club-has-games", name=guest.name)
    return RosterChange(roster.without_names(*guest.names), guest)


def _new_name(roster: Roster, typed: str) -> NameRow:
    name = read_name(typed)
    if could_be_figures(name) or re.search("[,;=>+]", name) or name.startswith(FORGOTTEN):
        raise RuleError("club-bad-name", text=name)
    if roster.named(name):
        raise RuleError("club-name-taken", text=name)
    return NameRow(folded(name), name)


def _with_names(roster: Roster, *rows: NameRow) -> RosterChange:
    """The change is about whoever then has the first of them."""
    changed = roster.with_names(*rows)
    if len(changed.stored) > MOST_NAMES_A_CLUB:
        raise RuleError("club-roster-full", most=MOST_NAMES_A_CLUB)
    return RosterChange(changed, next(each for each in changed.members if each.has_name(rows[0].key)))


def _require_one_person(kept: Member, other: Member) -> None:
    if other.user:
        raise RuleError("club-two-accounts", one=kept.name, other=other.name)
    if not kept.could_be(other):
        raise RuleError("club-have-met", one=kept.name, other=other.name)
    _require_room(kept, len(other.names))


def _require_room(member: Member, more: int) -> None:
    if len(member.names) + more > MOST_NAMES_A_PERSON:
        raise RuleError("club-many-names", most=MOST_NAMES_A_PERSON)
