"""Who sits at a game, and how the game relates to others."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.game import Level

# Why someone comes last: they left for good, were removed, or had the computer make most of their moves.
# Games that were stored before this rule have none, and keep the places of their points.
Forfeit: TypeAlias = Literal["left", "removed", "covered"]


@dataclass(frozen=True, slots=True)
class FormerPlayer:
    """Someone who left a seat that another then took."""

    name: str
    user: int | None
    last_deal: int  # the last one that was theirs; 0 if they played none
    forfeit: Forfeit | None = "left"
    own_moves: int = 0  # of theirs so far, forced ones apart
    covered_moves: int = 0


@dataclass(frozen=True)
class Player:
    name: str
    user: int | None = None  # None for a computer player or a guest
    level: Level | None = None  # a computer player's
    gone: bool = False  # the computer holds the seat for them
    has_left: bool = False  # they are gone by their own choice
    former: tuple[FormerPlayer, ...] = ()  # who held the seat before, the earliest first
    forfeit: Forfeit | None = None
    came_late: bool = False  # they took the seat over, and did not make most of its moves


@dataclass(frozen=True, kw_only=True)
class GameLinks:
    """How a game relates to others: its table's number, the game before it, and its tournament."""

    number: int = 1  # of its table, at its place or in its round
    follows: int | None = None  # the game that it is a rematch of
    tournament: int | None = None
    round: int | None = None
    is_daily: bool = False  # others play the same cards that day
