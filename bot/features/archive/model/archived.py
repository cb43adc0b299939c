"""A game as it was scored."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from bot.core.actor import Actor
from bot.features.archive.model.players import Player
from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Sheet

Mode: TypeAlias = Literal["online", "live", "computers"]


@dataclass(frozen=True, kw_only=True)
class Archived:
    id: int
    chat: int
    topic: int
    game: AnyGame
    live: bool
    status: Literal["playing", "finished", "stopped"]
    rules: HouseRules
    players: tuple[Player, ...]
    sheet: Sheet[Any]
    ended_at: float | None = None
    filed_with: int | None = None  # the group in which a private sheet counts

    @property
    def mode(self) -> Mode:
        if self.live:
            return "live"
        return "computers" if any(player.level for player in self.players) else "online"

    def has_player(self, user: int | None) -> bool:
        """Whether the user holds a seat, or held it last."""
        return user is not None and any(player.user == user for player in self.players)

    def deals_of(self, user: int | None) -> tuple[int, range] | None:
        """The seat that a user held last, and the numbers of the deals that were theirs."""
        held = None
        for seat, player in enumerate(self.players):
            holders = [(each.user, each.last_deal) for each in player.former]
            first = 1
            for holder, last in (*holders, (player.user, len(self.sheet.rows))):
                if (
                    user is not None
                    and holder == user
                    and first <= last
                    and (not held or last >= held[1][-1])
                ):
                    held = seat, range(first, last + 1)
                first = last + 1
        return held

    def is_open_to(self, actor: Actor) -> bool:
        """A game is shown only in its own chat or club, and in private to those who played any of it."""
        former = (each.user for player in self.players for each in player.former)
        has_played = self.has_player(actor.user) or actor.user in former
        return actor.chat in (self.chat, self.filed_with or self.chat) or (
            actor.chat == actor.user and has_played
        )
