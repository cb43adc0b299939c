"""A season and its terms."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from bot.features.archive.model.counted import Finish
from engine.errors import RuleError

Counted: TypeAlias = Literal["both", "online", "live"]
# By the clock. A stored one is checked against the bounds, beyond which it has no date.
_Timestamp: TypeAlias = Annotated[float, Field(ge=0, lt=1e11)]

MOST_LETTERS = 40
MOST_DAYS = 731
MOST_PLACES = 10
MOST_POINTS = 1000
MOST_LEAST_GAMES = 500


@dataclass(frozen=True, kw_only=True)
class SeasonTerms:
    name: str
    first_day: date
    last_day: date
    mode: Counted = "both"
    game: str | None = None  # a discipline; None for all
    points: tuple[int, ...] = ()  # by place; empty for a scale that fits the table's size
    least_games: int = 3
    dated_from: _Timestamp | None = None  # when it was started, until somebody chooses its dates

    def counts(self, game: Finish) -> bool:
        return (
            game.mode != "computers"
            and self.mode in ("both", game.mode)
            and self.game in (None, game.discipline)
        )

    def check(self) -> None:
        if not 0 < len(self.name) <= MOST_LETTERS:
            raise RuleError("season-name", most=MOST_LETTERS)
        if self.last_day < self.first_day:
            raise RuleError("season-backwards")
        if (self.last_day - self.first_day).days >= MOST_DAYS:
            raise RuleError("season-long", most=MOST_DAYS)
        are_in_order = all(better >= worse for better, worse in pairwise((MOST_POINTS, *self.points, 0)))
        if len(self.points) > MOST_PLACES or not are_in_order or (self.points and not self.points[0]):
            raise RuleError("season-points", places=MOST_PLACES, most=MOST_POINTS)
        if not 0 < self.least_games <= MOST_LEAST_GAMES:
            raise RuleError("season-least", most=MOST_LEAST_GAMES)


@dataclass(frozen=True, kw_only=True)
class Season:
    id: int
    chat: int
    terms: SeasonTerms
    starts_at: _Timestamp
    ends_at: _Timestamp  # the first moment that is not in it
    is_open: bool

    def require_open(self) -> None:
        if not self.is_open:
            raise RuleError("season-closed")
