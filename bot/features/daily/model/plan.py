"""A game's part in the day's deals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engine.game import AnyGame, AnySeatView, Level, default_rules
from engine.options import HouseRules

PLAYER = 0  # the seat


@dataclass(frozen=True)
class How:
    """What was bid and taken, or the like. `kind` names a `daily-how-<kind>` text, with these `facts`."""

    kind: str
    facts: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class DailyPlan:
    """Each deal is scored on its own, so the rules must carry nothing over from one to the next."""

    players: int
    rules: Mapping[str, object]
    rivals: Level = "strong"
    how: Callable[[Any, int], How]  # given a row of the sheet and a seat
    # A seat's view without the earlier deals, so that how those went changes no answer in this one.
    on_its_own: Callable[[Any], AnySeatView]

    def rules_of(self, game: AnyGame) -> HouseRules:
        return default_rules(game).changed(self.rules)

    def deals_of(self, game: AnyGame) -> int:
        return game.length(self.rules_of(game), self.players).deals
