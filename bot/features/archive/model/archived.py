"""A game as it was scored."""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from bot.core.actor import Actor
from bot.features.archive.model.players import Player
from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Sheet

Mode: TypeAlias = Literal["online", "live", "computers"]

TOTAL = "total"  # the reason of an extra that is a seat's whole score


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
    ended_at: float | None = None  # for the first time
    filed_with: int | None = None  # the group in which a private sheet counts
    in_tournament: bool = False
    is_daily: bool = False  # a try at the day's deals, which have figures of their own
    is_reopened: bool = False  # a finished sheet that is being written on again
    clock: int | None = None  # an online table's seconds for a turn, where known
    note: str = ""
    carried: tuple[int, ...] = ()  # by seat, the score of the games that it plays on from

    def with_running_score(self) -> "Archived":
        """For drawing its scoresheet, never for counting."""
        return replace(self, sheet=self.sheet.carrying(self.carried))

    @property
    def was_played(self) -> bool:
        """A deal was, or else the totals are known, as extras that stand alone on the sheet."""
        return bool(self.sheet.rows) or any(extra.reason == TOTAL for extra in self.sheet.extras)

    @property
    def mode(self) -> Mode:
        if self.live:
            return "live"
        began_with_computers = any(player.level and not player.came_late for player in self.players)
        return "computers" if began_with_computers else "online"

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
