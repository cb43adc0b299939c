"""Kozyr's own exports: a club's workbook, a game's record, and a game's sheet as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date

from bot.core.names import distinct, tidy
from bot.core.text import decode
from bot.features.archive.model import results_file
from bot.features.archive.model.disciplines import discipline, disciplines, is_in_pairs
from bot.features.archive.model.record import read_record
from bot.features.imports.model.reading import worksheets
from bot.features.imports.model.reading.cells import Cells
from bot.features.imports.model.reading.dates import FIRST_YEAR
from bot.features.imports.model.reading.found import Found, PastGame, Place, Recorded
from engine.errors import MalformedError, RuleError
from engine.game import AnyGame
from locales import LANGUAGES, Words, words


def read(content: bytes, engines: Mapping[str, AnyGame], today: date, day: date) -> Found | None:
    """None for any other file. `day` dates a single game, whose files do not."""
    if worksheets.is_workbook(content):
        worksheets.require_modest(content)
        return _club(content, engines, today)
    text = decode(content).lstrip()
    if text.startswith("{"):
        return _only(_record(content, engines, day))
    for t in map(words, LANGUAGES):
        if text.startswith(t("column-number")) and (game := _sheet(text, t, engines, day)):
            return _only(game)
    return None


def _only(game: PastGame) -> Found:
    found = Found()
    found.add(game)
    return found


def _club(content: bytes, engines: Mapping[str, AnyGame], today: date) -> Found | None:
    if (games := results_file.read(content, disciplines(engines))) is None:
        return None
    found = Found()
    for game in games:
        place, day = Place("", game.row), game.moment.date()
        names = [each.name for each in game.results]
        totals = {each.name: each.total for each in game.results}
        # The club that exported it may be a day ahead.
        if day.year < FIRST_YEAR or (day - today).days > 1:
            found.leave_out(place, RuleError("import-date-range", text=str(day), first=str(FIRST_YEAR)))
        elif len(totals) < len(names):
            found.leave_out(place, RuleError("import-name-twice", name=max(names, key=names.count)))
        else:
            found.add(PastGame(place, day, totals, game.note, game.discipline, exported=game))
    return found


def _record(content: bytes, engines: Mapping[str, AnyGame], day: date) -> PastGame:
    record = read_record(content, engines)
    if not ((sheet := record.replay().sheet).rows or sheet.extras):
        raise MalformedError("import-no-deals")
    return PastGame(
        Place("", 1),
        day,
        _by_name(record.players, sheet.totals),
        kind=discipline(record.game, record.rules),
        is_dated=False,
        recorded=Recorded(record.rules, sheet, record.deals[: len(sheet.rows)]),
    )


def _sheet(text: str, t: Words, engines: Mapping[str, AnyGame], day: date) -> PastGame | None:
    ending = f": {t('figure-points')}"
    for separator in ",;":
        with suppress(csv.Error):
            headings, *rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            names = {
                at: each.removesuffix(ending) for at, each in enumerate(headings) if each.endswith(ending)
            }
            labels = [row[0] if len(row) == len(headings) else "" for row in rows]
            if len(names) > 1 and t("grid-totals") in labels:
                last = max(at for at, label in enumerate(labels) if label == t("grid-totals"))
                cells = Cells()
                totals = [cells[rows[last][at]].total(name) for at, name in names.items()]
                by_name = _by_name([name.removeprefix("'") for name in names.values()], totals)
                has_pairs = t("grid-sides") in labels[last:]
                kind = next(filter(is_in_pairs, disciplines(engines)), "") if has_pairs else ""
                return PastGame(Place("", last + 2), day, by_name, kind=kind, is_dated=False)
    return None


def _by_name(names: Sequence[str], totals: Sequence[int]) -> dict[str, int]:
    """Two seats at one table are two people, whatever they are called."""
    named: dict[str, int] = {}
    for name, total in zip(names, totals, strict=True):
        named[distinct(tidy(name, results_file.MOST_IN_A_CELL), named)] = total
    return named
