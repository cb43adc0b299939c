"""What the computer levels lose a decision by the review's own judge, to set a player's loss beside."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.game import LEVELS, Level

MEASURED = Path(__file__).with_name("levels.json")  # written by `python -m benchmarks.review --levels`


@dataclass(frozen=True)
class Levels:
    scale: float  # of the rules that the losses are counted in
    losses: Mapping[Level, float]

    def at(self, scale: float) -> "Levels":
        """Under rules whose points are of another size."""
        return Levels(scale, {level: loss * scale / self.scale for level, loss in self.losses.items()})

    def matched_by(self, loss: float) -> Level | None:
        """The highest level that loses no less, to the hundredth that is shown."""
        return next(
            (each for each in reversed(LEVELS) if round(loss, 2) <= round(self.losses[each], 2)), None
        )


@cache
def levels_of(game: str) -> Levels | None:
    measured = json.loads(MEASURED.read_text(encoding="utf-8")).get(game)
    return Levels(**measured) if measured else None
