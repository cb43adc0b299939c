"""What people do in a chaos run besides games, tournaments and typed sheets."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from random import Random

from benchmarks.ambush import Ambush
from benchmarks.party import Party, Town
from benchmarks.player import Player
from bot.core.database import Reader


@dataclass(frozen=True)
class Stage:
    """What the run lends to a pastime."""

    town: Town
    ambush: Ambush
    see_through: Callable[[Party], Coroutine[None, None, None]]  # through faults, until it is over or stuck

    def newcomer(self, name: str, rng: Random) -> Player:
        return Player(self.town.sandbox.add_user(name), self.town.lookout, rng)


class Pastime(ABC):
    """It is taken up several times in a run, by new people each time, and checked at the end."""

    def __init__(self, stage: Stage) -> None:
        self.figures: Counter[str] = Counter()  # for the run's table
        self._stage = stage

    @abstractmethod
    async def take_up(self, number: int, rng: Random) -> None: ...

    @abstractmethod
    async def breaches(self, reader: Reader) -> list[str]: ...
