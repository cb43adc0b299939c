"""What a file turned out to hold: its games, and all that was left out."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from bot.features.archive.model.results_file import ExportedGame
from engine.errors import RuleError
from engine.options import HouseRules
from engine.sheet import Sheet

MOST_MEGABYTES = 10
MOST_BYTES = MOST_MEGABYTES << 20
MOST_GAMES = 50_000
MOST_POINTS = 1_000_000  # of one total, either way


class Place(NamedTuple):
    """A row of the file or, with `column`, a column that begins in that row. Both count from 1."""

    worksheet: str  # empty unless there are several
    row: int
    column: int | None = None


class Recorded(NamedTuple):
    """What a game's record has besides its totals."""

    rules: HouseRules
    sheet: Sheet[Any]
    deals: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class PastGame:
    place: Place
    day: date
    totals: dict[str, int]  # by name, as the file spells it
    note: str = ""
    kind: str = ""  # what the file calls the game that was played, if it says
    title: str = ""  # above its table, which may name the game too
    # If it has figures in a doubtful column, whose heading may be a word or a name: `totals` with those.
    with_doubtful: dict[str, int] | None = None
    # The rest come only from Kozyr's own files.
    is_dated: bool = True  # a game's own files have no date, so `day` is the sender's word, or today
    recorded: Recorded | None = None
    exported: ExportedGame | None = None


@dataclass(frozen=True, slots=True)
class LeftOut:
    place: Place
    why: RuleError
    game: PastGame | None = None  # if a doubtful column could make a game of it


@dataclass
class Found:
    games: list[PastGame] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)

    def add(self, game: PastGame) -> None:
        if len(game.totals) < 2 and not game.exported:
            why = RuleError("import-one-total")
            self.left_out.append(LeftOut(game.place, why, game if game.with_doubtful else None))
        elif len(self.games) == MOST_GAMES:
            raise RuleError("import-many-games", most=MOST_GAMES)
        else:
            self.games.append(game)

    def leave_out(self, place: Place, why: RuleError) -> None:
        self.left_out.append(LeftOut(place, why.with_traceback(None)))


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RuleError("import-large", most=MOST_MEGABYTES)
