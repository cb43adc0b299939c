"""What a person can do to a roster. An admin looks after all of it, and anyone else after their own names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.core.nameless import is_nameless
from bot.core.names import distinct
from bot.features.people.model.member import Member, NameRow
from bot.features.people.model.roster import Roster
from bot.features.people.model.typed_names import could_be_figures, read_name
from engine.errors import MalformedError, RuleError
from locales.spelling import folded

MOST_NAMES_A_CLUB = 1000
MOST_NAMES_A_PERSON = 10


@dataclass(frozen=True)
class RosterChange:
    """The roster after a change, and the member whom it was about, as they were last seen on it."""

    roster: Roster
    member: Member
    proposed: tuple[Member, ...] = ()  # others who may be that member; each merge waits for a yes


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
    """A free name becomes a nickname. Another person's usual name only proposes a merge with them."""
    require_may_edit(actor, member)
    _require_own_name(member)
    proposed: list[Member] = []
    for typed in names:
        if (other := roster.find(typed)) and other != member and other not in proposed:
            if folded(other.name) != folded(typed):
                raise RuleError("club-nickname-taken", text=read_name(typed), name=other.name)
            proposed += propose_merge(roster, actor, member, other).proposed
    for typed in names:
        if roster.named(typed) or roster.find(typed) in proposed:
            continue
        row = replace(_new_name(roster, typed), is_nickname=True)
        _require_room(roster.account(member.user) if member.user else roster.require(member.id), 1)
        if member.user and member.user == actor.user:
            rows = [replace(row, user=member.user)]
        # A nickname from someone else hangs on a name that the member has tied, or will be asked about.
        elif main := _main_name(member) or (proposed and _main_name(proposed[0])):
            rows = [main, replace(row, same_as=main.key)]
        else:
            rows = [replace(row, is_nickname=False)]
            proposed.append(_with_names(roster, *rows).member)
        roster = _with_names(roster, *rows).roster
    return RosterChange(
        roster, roster.require(member.id), tuple(roster.require(each.id) for each in proposed)
    )


def rename(roster: Roster, actor: Actor, member: Member, typed: str) -> RosterChange:
    """The old name stays as a nickname."""
    if roster.named(typed) not in (None, member):
        raise RuleError("club-name-taken", text=read_name(typed))
    change = give_names(roster, actor, member, [typed])
    return change if change.proposed else _called(change.roster, change.member, read_name(typed))


def follow_rename(roster: Roster, game_id: int, old: str, new: str, *, is_entrant: bool) -> Roster:
    """A guest's column was renamed. Another person's name only makes that one column theirs.

    An entrant's old name is kept even if it has no games, since the tournament knows them by it.
    """
    if is_entrant and not roster.named(old):
        roster = roster.with_names(NameRow.of(old))
    guest, other = roster.named(old), roster.named(new)
    if guest is None or guest.user:
        return roster
    if other == guest:
        return _called(roster, guest, new).roster
    is_free = other is None or (folded(new) not in roster.stored and not other.games - {game_id})
    if not is_free or (other and other.has_met(guest)):
        return roster
    _require_room(guest, 1)
    row = replace(NameRow.of(new), is_nickname=True, same_as=guest.names[0].key)
    return _with_names(roster, replace(guest.names[0], called=row.key), row).roster


def follow_undone_rename(roster: Roster, restored: str, dropped: str) -> Roster:
    guest = roster.named(restored)
    if guest is None or guest.user or folded(guest.name) != folded(dropped):
        return roster
    row = roster.stored.get(folded(dropped))
    is_spare = row and row.is_nickname and row.key != folded(restored) and not roster.has_played_as(dropped)
    roster = _called(roster, guest, restored).roster
    return roster.without_names(row) if row and is_spare else roster


def propose_merge(roster: Roster, actor: Actor, member: Member, other: Member) -> RosterChange:
    """Changes nothing, and refuses whatever the merge would."""
    if member.id == other.id:
        raise StaleButtonError
    kept, joined = kept_first(member, other)
    require_may_edit(actor, kept)
    _require_one_person(kept, joined)
    return RosterChange(roster, member, (other,))


def kept_first(member: Member, other: Member) -> tuple[Member, Member]:
    """In a merge, a guest joins an account, and never the other way."""
    return (other, member) if other.user else (member, other)


def merge(roster: Roster, actor: Actor, kept: Member, guest: Member) -> RosterChange:
    """The yes to a proposal: an admin's for two guests, and for an account only its owner's."""
    if kept.user and kept.user != actor.user:
        raise RuleError("club-not-asked", name=kept.name)
    if kept.user:
        return tie(roster, kept.user, guest)
    if guest.user:
        raise StaleButtonError
    propose_merge(roster, actor, kept, guest)
    return _with_names(roster, kept.names[0], replace(guest.names[0], same_as=kept.names[0].key))


def tie(roster: Roster, user: int, guest: Member) -> RosterChange:
    """That's me: the guest's games, past and future, are the user's."""
    if guest.user == user:
        return RosterChange(roster, guest)
    if guest.user:
        raise RuleError("club-name-tied", name=guest.name)
    _require_one_person(roster.account(user), guest)
    main = guest.names[0]
    return _with_names(roster, replace(main, user=user, untied=tuple(set(main.untied) - {user})))


def claim(roster: Roster, user: int, name: str) -> RosterChange:
    """That's me, for a name that may not have played yet."""
    if not folded(name):
        raise MalformedError("keeper-no-name")
    if is_nameless(name):
        raise RuleError("keeper-name-taken")
    guest = roster.named(name) or Member(0, name, names=(NameRow.of(name),))
    return tie(roster, user, guest)


def join(roster: Roster, user: int) -> RosterChange:
    """Join is That's me for the user's name in Telegram, unless they have a name here already.

    If that one is somebody else's, they get it with a number.
    """
    member = roster.account(user)
    if member.names:
        return RosterChange(roster, member)
    name, guest = member.name, roster.named(member.name)
    if not name or (guest and (user in guest.names[0].untied or not member.could_be(guest))):
        name = distinct(name, (row.name for each in roster.members for row in each.names))
    try:
        return claim(roster, user, name)
    except RuleError:  # a full roster keeps nobody from playing
        return RosterChange(roster, replace(member, name=name))


def separate(roster: Roster, actor: Actor, member: Member, row: NameRow) -> RosterChange:
    """Take back a nickname, a merge or a tie. What was merged into the name goes with it."""
    require_may_edit(actor, member)
    if not (row.is_nickname or row.same_as or member.user):
        return remove(roster, actor, member)
    # Taps stay on the sheets, so the name itself must remember whose no longer count.
    untied = tuple(sorted(filter(None, {*roster.untied_from(row.name), member.user})))
    apart = replace(row, is_nickname=False, same_as=None, user=None, untied=untied)
    if row.is_nickname:
        has_taps = roster.was_tapped(row.name)
        roster = roster.without_names(row)
        if not has_taps:
            return RosterChange(roster, member)
    return RosterChange(_with_names(roster, apart).roster, member)


def untie(roster: Roster, actor: Actor, name: str, user: int) -> RosterChange:
    """Take back That's me, given any name that it brought."""
    if (member := roster.named(name)) is None or member.user != user:
        return RosterChange(roster, roster.account(user))
    return separate(roster, actor, member, roster.main_name(name))


def remove(roster: Roster, actor: Actor, guest: Member) -> RosterChange:
    require_admin(actor)
    if not guest.is_removable:
        raise RuleError("club-has-games", name=guest.name)
    return RosterChange(roster.without_names(*guest.names), guest)


def _new_name(roster: Roster, typed: str) -> NameRow:
    name = read_name(typed)
    if could_be_figures(name) or re.search("[,;=>+]", name):
        raise RuleError("club-bad-name", text=name)
    if roster.named(name):
        raise RuleError("club-name-taken", text=name)
    return NameRow.of(name)


def _main_name(member: Member) -> NameRow | None:
    return next((row for row in member.names if not (row.is_nickname or row.same_as)), None)


def _called(roster: Roster, member: Member, name: str) -> RosterChange:
    """Make one of the member's names the usual one, spelled so."""
    main, *others = member.names
    names = (replace(main, called=folded(name)), *others)
    respelt = (replace(row, name=name) if row.key == folded(name) else row for row in names)
    return _with_names(roster, *(row for row in respelt if row not in others))


def _with_names(roster: Roster, *rows: NameRow) -> RosterChange:
    """The change is about whoever then has the first of them."""
    changed = roster.with_names(*rows)
    if len(changed.stored) > MOST_NAMES_A_CLUB:
        raise RuleError("club-roster-full", most=MOST_NAMES_A_CLUB)
    return RosterChange(changed, next(each for each in changed.members if each.has_name(rows[0].key)))


def _require_one_person(kept: Member, other: Member) -> None:
    if other.user:
        raise RuleError("club-two-accounts", one=kept.name, other=other.name)
    _require_own_name(kept)
    _require_own_name(other)
    if kept.has_met(other):
        raise RuleError("club-have-met", one=kept.name, other=other.name)
    _require_room(kept, len(other.names))


def _require_own_name(member: Member) -> None:
    if member.is_double:
        raise RuleError("club-double", name=member.name)


def _require_room(member: Member, more: int) -> None:
    if len(member.names) + more > MOST_NAMES_A_PERSON:
        raise RuleError("club-many-names", most=MOST_NAMES_A_PERSON)
