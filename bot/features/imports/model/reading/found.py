"""What a file turned out to hold: its games, and all that was left out."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from engine.errors import RuleError

MOST_GAMES = 50_000
MOST_POINTS = 1_000_000  # of one total, either way


class Place(NamedTuple):
    """A row of the file or, with `column`, a column that begins in that row. Both count from 1."""

    worksheet: str  # empty unless there are several
    row: int
    column: int | None = None


@dataclass(frozen=True, slots=True)
class PastGame:
    place: Place
    day: date
    totals: dict[str, int]  # by name, as the file spells it
    note: str = ""
    kind: str = ""  # what the file calls the game that was played, if it says


@dataclass(frozen=True, slots=True)
class LeftOut:
    place: Place
    why: RuleError


@dataclass
class Found:
    games: list[PastGame] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)

    def add(self, game: PastGame) -> None:
        if len(game.totals) < 2:
            self.leave_out(game.place, RuleError("import-one-total"))
        elif len(self.games) == MOST_GAMES:
            raise RuleError("import-many-games", most=MOST_GAMES)
        else:
            self.games.append(game)

    def leave_out(self, place: Place, why: RuleError) -> None:
        self.left_out.append(LeftOut(place, why.with_traceback(None)))
