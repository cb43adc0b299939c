"""Where a table stands, which decides who may watch, pause or stop it, and whether it is rated."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from bot.support.actor import Actor


@dataclass(frozen=True, slots=True)
class GroupVenue:
    """A group chat, or one topic of a forum."""

    chat: int
    topic: int = 0
    kind: Literal["group"] = "group"

    is_shared: ClassVar[bool] = True

    def may_watch(self, actor: Actor) -> bool:
        return actor.chat == self.chat

    def may_pause(self, actor: Actor, players: Collection[int]) -> bool:
        return actor.user in players

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        """A game that everyone has left must not keep the chat from opening another."""
        return actor.user in players if players else self.may_watch(actor)

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return (host is not None and actor.user == host) or (actor.is_admin and actor.chat == self.chat)

    def is_rated(self, *, with_computers: bool) -> bool:
        return not with_computers


@dataclass(frozen=True, slots=True)
class PrivateVenue:
    """One person's own game against computer players."""

    owner: int
    topic: int = 0
    kind: Literal["private"] = "private"

    is_shared: ClassVar[bool] = False

    @property
    def chat(self) -> int:
        return self.owner

    def may_watch(self, actor: Actor) -> bool:
        return actor.user == self.owner

    def may_pause(self, actor: Actor, players: Collection[int]) -> bool:
        return actor.user == self.owner

    def may_vote_to_stop(self, actor: Actor, players: Collection[int]) -> bool:
        return actor.user == self.owner

    def may_stop_alone(self, actor: Actor, host: int | None) -> bool:
        return actor.user == self.owner

    def is_rated(self, *, with_computers: bool) -> bool:
        return False


# Each has a chat and a topic, which its games and house rules are filed under.
Venue: TypeAlias = GroupVenue | PrivateVenue
