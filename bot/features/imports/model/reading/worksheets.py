"""A file as rows of text, whether it is a workbook or a CSV."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from zipfile import ZipFile

import openpyxl
from clevercsv import Sniffer

from bot.features.archive.model.results_file import MOST_IN_A_CELL
from engine.errors import MalformedError, RuleError

MOST_UNPACKED_MEGABYTES = 80
MOST_ROWS = 300_000
MOST_CELLS = 20_000_000  # empty ones too, since each takes time to pass over
_SAMPLE_LETTERS = 4000


@dataclass(frozen=True)
class Worksheet:
    name: str
    rows: dict[int, dict[int, str]]  # by row and column, from 1; only cells that hold something


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK")


def require_modest(workbook: bytes) -> None:
    try:
        parts = ZipFile(io.BytesIO(workbook)).infolist()
    except Exception:  # a damaged archive makes zipfile raise nearly anything
        raise MalformedError("import-not-a-table") from None
    if sum(part.file_size for part in parts) > MOST_UNPACKED_MEGABYTES << 20:
        raise RuleError("import-unpacks-large", most=MOST_UNPACKED_MEGABYTES)


def of_workbook(content: bytes) -> list[Worksheet]:
    require_modest(content)
    try:
        return _worksheets(content)
    except RuleError:
        raise
    except Exception:  # a damaged workbook makes openpyxl raise nearly anything
        raise MalformedError("import-not-a-table") from None


def of_text(text: str) -> Worksheet:
    sample = text[:_SAMPLE_LETTERS].rpartition("\n")[0] if len(text) > _SAMPLE_LETTERS else text
    dialect = Sniffer().sniff(sample, delimiters=[",", ";", "\t", "|"])
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=(dialect and dialect.delimiter) or ",")
    try:
        return Worksheet("", dict(_Allowance().filled(rows)))
    except csv.Error:
        raise MalformedError("import-not-a-table") from None


def _worksheets(content: bytes) -> list[Worksheet]:
    allowance, worksheets = _Allowance(), []
    with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
        for sheet in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some programs declare too few
            worksheets.append(Worksheet(sheet.title, dict(allowance.filled(sheet.values))))
    return worksheets


class _Allowance:
    """Counts rows and cells over all of a file's worksheets."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def filled(self, rows: Iterable[Iterable[object]]) -> Iterator[tuple[int, dict[int, str]]]:
        for number, row in enumerate(map(list, rows), start=1):
            texts = {column: _text(value) for column, value in enumerate(row, 1) if value not in (None, "")}
            if cells := {column: text for column, text in texts.items() if text}:
                self._rows += 1
                yield number, cells
            self._cells += len(row) + 1
            if self._rows > MOST_ROWS or self._cells > MOST_CELLS:
                raise RuleError("import-many-rows", rows=MOST_ROWS, cells=MOST_CELLS)


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{value:.4f}"  # never three decimals, which would look like thousands
    return str(value).strip()[:MOST_IN_A_CELL]
