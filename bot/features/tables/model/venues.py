"""Where a table stands. Whatever depends on that is a question here, so nothing checks a venue's type."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self, TypeAlias

from bot.core.accounts import NOWHERE
from bot.core.actor import Actor


class _Venue:
    """The questions, with the usual answers."""

    __slots__ = ()

    is_shared: ClassVar[bool] = False  # it stands in a group
    is_solo: ClassVar[bool] = False  # it stands in a private chat, whose owner alone plays there
    is_by_link: ClassVar[bool] = False  # people come by the table's link, and each has a copy of its messages
    is_lesson: ClassVar[bool] = False
    is_tournament: ClassVar[bool] = False
    is_daily: ClassVar[bool] = False  # others play the same cards, so it has no hints and no second try
    is_archived: ClassVar[bool] = True  # its games are kept
    has_own_rules: ClassVar[bool] = True  # its players choose them, and the next lobby starts from them
    waits_for_players: ClassVar[bool] = True  # it can be paused, and is when everyone is away

    def may_watch(self, actor: Actor) -> bool:
        return False

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        return actor.user in players

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return host is not None and actor.user == host

    def is_rated(self, *, with_computers: bool) -> bool:
        return not with_computers

    def moved_to(self, group: int) -> Self:
        """After its group has become a supergroup, which has a new id."""
        return self


class _OutsideTournaments(_Venue):
    __slots__ = ()

    tournament: ClassVar[None] = None
    round: ClassVar[None] = None


@dataclass(frozen=True, slots=True)
class GroupVenue(_OutsideTournaments):
    """A group chat, or one topic of a forum."""

    chat: int
    topic: int = 0
    kind: Literal["group"] = "group"

    is_shared: ClassVar[bool] = True

    def shown_in(self, seated: Sequence[int]) -> Sequence[int]:
        """The chats that show what everyone at the table may see."""
        return [self.chat]

    def may_watch(self, actor: Actor) -> bool:
        return actor.chat == self.chat

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        """A game that everyone has left must not take up a place for good."""
        return actor.user in players if players else self.may_watch(actor)

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return (host is not None and actor.user == host) or (actor.is_admin and actor.chat == self.chat)

    def moved_to(self, group: int) -> Self:
        return replace(self, chat=group)


@dataclass(frozen=True, slots=True)
class PrivateVenue(_OutsideTournaments):
    """One person's own game against computer players."""

    owner: int
    topic: int = 0
    kind: Literal["private"] = "private"

    is_solo: ClassVar[bool] = True

    @property
    def chat(self) -> int:
        return self.owner

    def shown_in(self, seated: Sequence[int]) -> Sequence[int]:
        return [self.owner]

    def may_watch(self, actor: Actor) -> bool:
        return actor.user == self.owner

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        return actor.user == self.owner

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return actor.user == self.owner

    def is_rated(self, *, with_computers: bool) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class LinkVenue(_OutsideTournaments):
    """Friends with no group, who came by the table's link. It stands in no chat."""

    kind: Literal["link"] = "link"

    chat: ClassVar[int] = NOWHERE
    topic: ClassVar[int] = 0
    is_by_link: ClassVar[bool] = True

    def shown_in(self, seated: Sequence[int]) -> Sequence[int]:
        return seated


@dataclass(frozen=True, slots=True)
class LessonVenue(_OutsideTournaments):
    """A learner's table. It stands in no chat, so it is in no other table's way."""

    learner: int
    kind: Literal["lesson"] = "lesson"

    chat: ClassVar[int] = NOWHERE
    topic: ClassVar[int] = 0
    is_lesson: ClassVar[bool] = True
    is_archived: ClassVar[bool] = False
    has_own_rules: ClassVar[bool] = False

    def shown_in(self, seated: Sequence[int]) -> Sequence[int]:
        return [self.learner]

    def is_rated(self, *, with_computers: bool) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class DailyVenue(_OutsideTournaments):
    """One person's try at a day's deals. It stands in no chat, so it is in no other table's way."""

    day: int
    kind: Literal["daily"] = "daily"

    chat: ClassVar[int] = NOWHERE
    topic: ClassVar[int] = 0
    is_daily: ClassVar[bool] = True
    has_own_rules: ClassVar[bool] = False

    def shown_in(self, seated: Sequence[int]) -> Sequence[int]:
        """The panel has all that its player needs."""
        return []

    def is_rated(self, *, with_computers: bool) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class RoundVenue(_Venue):
    """One table of a group's tournament, which nobody at it can hold up."""

    chat: int
    topic: int
    tournament: int
    round: int
    kind: Literal["round"] = "round"

    is_shared: ClassVar[bool] = True
    is_tournament: ClassVar[bool] = True
    has_own_rules: ClassVar[bool] = False
    waits_for_players: ClassVar[bool] = False

    def shown_in(self, seated: Sequence[int]) -> Sequence[int]:
        """The group has the tournament's overview instead."""
        return []

    def may_watch(self, actor: Actor) -> bool:
        return actor.chat == self.chat

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        return False

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return False

    def is_rated(self, *, with_computers: bool) -> bool:
        return True

    def moved_to(self, group: int) -> Self:
        return replace(self, chat=group)


# Each has a chat and a topic, which its games are filed under.
Venue: TypeAlias = GroupVenue | PrivateVenue | LinkVenue | LessonVenue | DailyVenue | RoundVenue
