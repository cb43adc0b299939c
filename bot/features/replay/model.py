"""A game that can be stepped through, and a place in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from engine.sheet import Sheet
from render.names import Name

ARCHIVE = ""  # the source of ordinary games

_KEY = re.compile(r"([a-z]{0,4})([0-9]{1,18})(?:-([0-9]{1,5}))?(?:-([0-9]{1,5}))?")


class ReplayClosedError(RuleError):
    """The same for a game that does not exist, so that guessing keys tells nothing."""

    def __init__(self) -> None:
        super().__init__("replay-closed")


@dataclass(frozen=True, kw_only=True)
class Played:
    """A game as one viewer may know it. A deal counts as finished once the sheet has its row."""

    game: AnyGame
    rules: HouseRules
    names: tuple[Name, ...]
    users: tuple[int | None, ...] = ()  # by seat; none if the names stand for nobody in particular
    sheet: Sheet[Any]
    deals: Sequence[Any]  # of the game's `written_type`
    seat: int | None = None  # the one that the viewer cares about


@dataclass(frozen=True)
class Place:
    """It entitles nobody to anything."""

    source: str
    number: int  # of the game, in its source
    deal: int = 0  # from 1; 0 is the first that has cards
    step: int = 0  # how many moves have been made

    @classmethod
    def read(cls, key: str) -> "Place":
        if not (found := _KEY.fullmatch(key)):
            raise ReplayClosedError
        source, *numbers = found.groups("0")
        return cls(source, *map(int, numbers))

    @property
    def key(self) -> str:
        """For a link, or the app's topic."""
        return f"{self.source}{self.number}-{self.deal}" + f"-{self.step}" * bool(self.step)
