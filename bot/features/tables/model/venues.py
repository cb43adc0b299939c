"""Where a table stands, which decides who may watch, pause or stop it, and whether it is rated."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from bot.core.accounts import NOWHERE
from bot.core.actor import Actor


class _AmongFriends:
    """The players decide everything."""

    __slots__ = ()

    is_shared: ClassVar[bool] = False  # it stands in a group
    waits_for_players: ClassVar[bool] = True  # it can be paused, and is when everyone is away
    is_tournament: ClassVar[bool] = False
    tournament: ClassVar[None] = None

    def may_watch(self, actor: Actor) -> bool:
        return False

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        return actor.user in players

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return host is not None and actor.user == host

    def is_rated(self, *, with_computers: bool) -> bool:
        return not with_computers


@dataclass(frozen=True, slots=True)
class GroupVenue(_AmongFriends):
    """A group chat, or one topic of a forum."""

    chat: int
    topic: int = 0
    kind: Literal["group"] = "group"

    is_shared: ClassVar[bool] = True

    def may_watch(self, actor: Actor) -> bool:
        return actor.chat == self.chat

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        """A game that everyone has left must not take up a place for good."""
        return actor.user in players if players else self.may_watch(actor)

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return (host is not None and actor.user == host) or (actor.is_admin and actor.chat == self.chat)


@dataclass(frozen=True, slots=True)
class PrivateVenue(_AmongFriends):
    """One person's own game against computer players."""

    owner: int
    topic: int = 0
    kind: Literal["private"] = "private"

    @property
    def chat(self) -> int:
        return self.owner

    def may_watch(self, actor: Actor) -> bool:
        return actor.user == self.owner

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        return actor.user == self.owner

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return actor.user == self.owner

    def is_rated(self, *, with_computers: bool) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class LinkVenue(_AmongFriends):
    """Friends with no group, who came by the table's link. It stands in no chat."""

    kind: Literal["link"] = "link"

    chat: ClassVar[int] = NOWHERE
    topic: ClassVar[int] = 0


@dataclass(frozen=True, slots=True)
class LessonVenue(_AmongFriends):
    """A learner's table. It stands in no chat, and leaves nothing in the archive."""

    learner: int
    is_real: bool = False  # the short game that follows the set deals
    kind: Literal["lesson"] = "lesson"

    chat: ClassVar[int] = NOWHERE
    topic: ClassVar[int] = 0

    def is_rated(self, *, with_computers: bool) -> bool:
        return False


@dataclass(frozen=True, slots=True)
class RoundVenue:
    """One table of a group's tournament, which nobody at it can hold up."""

    chat: int
    topic: int
    tournament: int
    round: int
    kind: Literal["round"] = "round"

    is_shared: ClassVar[bool] = True
    waits_for_players: ClassVar[bool] = False
    is_tournament: ClassVar[bool] = True

    def may_watch(self, actor: Actor) -> bool:
        return actor.chat == self.chat

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        return False

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return False

    def is_rated(self, *, with_computers: bool) -> bool:
        return True


# Each has a chat and a topic, which its games are filed under.
Venue: TypeAlias = GroupVenue | PrivateVenue | LinkVenue | LessonVenue | RoundVenue
