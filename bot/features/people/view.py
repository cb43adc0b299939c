"""A club's people as any of its members may see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from bot.features.people.model.roster import Member, NameRow, Roster


@dataclass(frozen=True)
class AttachedName:
    """One that can be taken from its member again."""

    id: int
    name: str
    by: Literal["nickname", "merge", "tie"]


@dataclass(frozen=True, kw_only=True)
class MemberView:
    id: int
    name: str
    user: int | None  # None for a guest
    position: int  # on the roster, from 0
    games: int
    other_names: list[str]
    attached: list[AttachedName]
    is_removable: bool


def all_members(roster: Roster) -> list[MemberView]:
    return [_view(member, position) for position, member in enumerate(roster.members)]


def one_member(roster: Roster, member: Member) -> MemberView:
    return _view(member, roster.members.index(member))


def possible_merges(roster: Roster, member: Member) -> list[MemberView]:
    return [_view(other, position) for position, other in enumerate(roster.members) if member.could_be(other)]


def _view(member: Member, position: int) -> MemberView:
    return MemberView(
        id=member.id,
        name=member.name,
        user=member.user,
        position=position,
        games=len(member.games),
        other_names=[row.name for row in member.names if row.name != member.name],
        # A guest's main name is the guest, so there is nothing to take it from.
        attached=[_attached(row) for row in (member.names if member.user else member.names[1:])],
        is_removable=member.is_removable,
    )


def _attached(row: NameRow) -> AttachedName:
    return AttachedName(
        row.id, row.name, "nickname" if row.is_nickname else "merge" if row.same_as else "tie"
    )


class Named(Protocol):
    """A person in a list of results."""

    @property
    def name(self) -> str: ...

    @property
    def user(self) -> int | None: ...


def guest_namesakes(people: Sequence[Named]) -> list[bool]:
    """For each, whether they are a guest with the name of an account among the others."""
    accounts = {each.name.casefold() for each in people if each.user}
    return [not each.user and each.name.casefold() in accounts for each in people]
