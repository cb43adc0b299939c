"""A club's people as any of its members may see them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from bot.features.people.commands import Rosters
from bot.features.people.model.member import Member, NameRow
from bot.features.people.model.roster import Roster
from locales.spelling import folded


@dataclass(frozen=True)
class AttachedName:
    """One that can be taken from its member again."""

    id: int
    name: str
    by: Literal["nickname", "rename", "merge", "tie"]


@dataclass(frozen=True, kw_only=True)
class MemberView:
    id: int
    name: str
    user: int | None  # None for a guest
    position: int  # on the roster, from 0
    games: int  # that count, of any kind
    other_names: list[str]
    attached: list[AttachedName]
    is_removable: bool


class RosterView:
    def __init__(self, roster: Roster, games: Mapping[int, int]) -> None:
        """`games` has how many count for each member, by id."""
        self.members = [_view(member, n, games.get(member.id, 0)) for n, member in enumerate(roster.members)]
        self._roster = roster

    def by_id(self, member_id: int) -> MemberView | None:
        return next((member for member in self.members if member.id == member_id), None)

    def of(self, member: Member) -> MemberView:
        return self.members[self._roster.members.index(member)]

    def possible_merges(self, member: Member) -> list[MemberView]:
        both = zip(self.members, self._roster.members, strict=True)
        return [view for view, other in both if member.could_be(other)]


async def look_at(rosters: Rosters, roster: Roster) -> RosterView:
    return RosterView(roster, await rosters.count_games(roster))


def _view(member: Member, position: int, games: int) -> MemberView:
    return MemberView(
        id=member.id,
        name=member.name,
        user=member.user,
        position=position,
        games=games,
        other_names=[row.name for row in member.names if row.name != member.name],
        # A guest's main name is the guest, so there is nothing to take it from.
        attached=[_attached(member, row) for row in (member.names if member.user else member.names[1:])],
        is_removable=member.is_removable,
    )


def _attached(member: Member, row: NameRow) -> AttachedName:
    if row.is_nickname:
        return AttachedName(row.id, row.name, "rename" if row.key == member.names[0].called else "nickname")
    return AttachedName(row.id, row.name, "merge" if row.same_as else "tie")


class Named(Protocol):
    """A person in a list of results."""

    @property
    def name(self) -> str: ...

    @property
    def user(self) -> int | None: ...


def guest_namesakes(people: Sequence[Named]) -> list[bool]:
    """For each, whether they are a guest with the name of an account among the others."""
    accounts = {folded(each.name) for each in people if each.user}
    return [not each.user and folded(each.name) in accounts for each in people]
