"""All of a club's results as one workbook, and back. Both ways are slow work, for off the event loop."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby, zip_longest
from typing import Any, Self, get_args

from bot.core.names import distinct, tidy
from bot.features.archive.model.archived import Mode
from bot.features.archive.model.counted import CountedGame
from bot.features.archive.model.record import MOST_POINTS
from engine.errors import MalformedError
from engine.sheet import places
from locales import LANGUAGES, Words, words

# In this order, with their widths. The headings are the `results-file-...` texts.
_COLUMNS = {
    "date": 17, "number": 7, "game": 20, "player": 24, "points": 9, "place": 8,
    "mode": 11, "pair": 7, "forfeit": 10, "seats": 10, "note": 40,
}  # fmt: skip
MOST_IN_A_CELL = 200  # letters, which only a note comes near
_MOST_ROWS = 400_000
_MOST_SEATS = 20


@dataclass(frozen=True, kw_only=True)
class ExportedResult:
    name: str
    total: int
    place: int
    side: int | None = None  # in pairs, from 0
    is_forfeit: bool = False


@dataclass(frozen=True, kw_only=True)
class ExportedGame:
    """It has no result for a computer's seat, and two for a seat whose leaver was replaced."""

    moment: datetime  # by the club's wall clock
    discipline: str
    mode: Mode
    seats: int
    results: tuple[ExportedResult, ...]
    note: str = ""
    row: int = 0  # its first, in the file that it was read from

    def placed_by_totals(self) -> Self:
        """Where totals alone decide the places, they do, since somebody may have mended one in Excel."""
        results = self.results
        if len(results) != self.seats or any(each.is_forfeit or each.side is not None for each in results):
            return self
        placed = zip(results, places([each.total for each in results]), strict=True)
        return replace(self, results=tuple(replace(each, place=place) for each, place in placed))


def names_apart(games: Sequence[CountedGame]) -> dict[int, str]:
    """By member. A file knows people only by name, so namesakes are numbered."""
    members = {each.member.id: each.member for game in games for each in game.placings}
    names: dict[int, str] = {}
    for member in sorted(members.values(), key=lambda member: member.user is None):
        names[member.id] = distinct(member.name, names.values())
    return names


def write(games: Iterable[ExportedGame], t: Words) -> bytes:
    # Only an export needs openpyxl, which would otherwise sit in the bot's memory.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(t("results-file-title"))
    sheet.freeze_panes = "A2"
    for number, width in enumerate(_COLUMNS.values(), start=1):
        sheet.column_dimensions[get_column_letter(number)].width = width

    def cell(value: object, *, is_bold: bool = False) -> object:
        if not isinstance(value, str | datetime):
            return value
        styled = WriteOnlyCell(sheet, value)
        if isinstance(value, datetime):
            styled.number_format = "dd.mm.yyyy hh:mm"
        else:
            styled.data_type = "s"  # so that a name which begins with = is no formula
        if is_bold:
            styled.font = Font(bold=True)
        return styled

    sheet.append([cell(heading, is_bold=True) for heading in _headings(t)])
    for number, game in enumerate(games, start=1):
        for row in _rows(number, game, t):
            sheet.append(list(map(cell, row)))
    book.save(content := io.BytesIO())
    return content.getvalue()


def _headings(t: Words) -> tuple[str, ...]:
    return tuple(t(f"results-file-{column}") for column in _COLUMNS)


def _rows(number: int, game: ExportedGame, t: Words) -> Iterator[Sequence[object]]:
    title, mode = t(f"game-{game.discipline}"), t(f"stats-{game.mode}")
    for each, note in zip_longest(game.results, [tidy(game.note, MOST_IN_A_CELL) or None]):
        pair = None if each.side is None else each.side + 1
        forfeit = "✓" if each.is_forfeit else None
        yield (
            game.moment,
            number,
            title,
            each.name,
            each.total,
            each.place,
            mode,
            pair,
            forfeit,
            game.seats,
            note,
        )


def read(content: bytes, disciplines: Iterable[str]) -> list[ExportedGame] | None:
    """None unless it is such a workbook, in any language. The caller limits the size that it unpacks to."""
    rows = _rows_under_headings(content)
    if rows is None:
        return None
    everyones = [words(language) for language in LANGUAGES]
    kinds = {t(f"game-{name}"): name for name in disciplines for t in everyones}
    modes = {t(f"stats-{mode}"): mode for mode in get_args(Mode) for t in everyones}
    singles = [_game_of_one(row, values, kinds, modes) for row, values in rows if any(values)]
    # By number, since the rows may have been sorted by player or by points.
    singles.sort(key=lambda numbered: (numbered[1].moment, numbered[0]))
    games = []
    for _, group in groupby(singles, key=lambda numbered: (numbered[1].moment, numbered[0])):
        parts = [game for _, game in group]
        results, note = tuple(part.results[0] for part in parts), max(part.note for part in parts)
        games.append(replace(parts[0], results=results, note=note).placed_by_totals())
    return games


def _rows_under_headings(content: bytes) -> list[tuple[int, tuple[Any, ...]]] | None:
    from openpyxl import load_workbook

    try:
        (sheet,) = load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
        rows = sheet.iter_rows(max_row=_MOST_ROWS + 1, max_col=len(_COLUMNS), values_only=True)
        if next(rows) not in {_headings(words(language)) for language in LANGUAGES}:
            return None
        numbered = list(enumerate(rows, start=2))
    except Exception:  # a damaged workbook makes openpyxl raise nearly anything
        return None
    return numbered if len(numbered) < _MOST_ROWS else None


def _game_of_one(
    row: int, values: Sequence[Any], kinds: dict[str, str], modes: dict[str, Mode]
) -> tuple[int, ExportedGame]:
    """A row's game number, and its game with that one result."""
    moment, number, kind, name, total, place, mode, pair, forfeit, seats, note = values
    is_sound = (
        isinstance(moment, datetime)
        and kind in kinds
        and mode in modes
        and all(type(figure) is int for figure in (number, total, place, seats))
        and abs(total) < MOST_POINTS
        and 1 <= place <= seats <= _MOST_SEATS
        and pair in (None, 1, 2)
        and tidy(str(name or ""))
    )
    if not is_sound:
        raise MalformedError("results-file-row", row=str(row))
    result = ExportedResult(
        name=tidy(str(name), MOST_IN_A_CELL),
        total=total,
        place=place,
        side=int(pair) - 1 if pair else None,
        is_forfeit=bool(forfeit),
    )
    note = tidy(str(note or ""), MOST_IN_A_CELL)
    return number, ExportedGame(
        moment=moment,
        discipline=kinds[kind],
        mode=modes[mode],
        seats=seats,
        results=(result,),
        note=note,
        row=row,
    )
