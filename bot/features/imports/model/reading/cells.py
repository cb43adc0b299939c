"""What one cell holds: a number, a date, a sign of absence, or a text that may be a heading."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Literal, TypeAlias, get_args

from bot.core.names import tidy
from bot.features.archive.model.results_file import MOST_IN_A_CELL
from bot.features.imports.model.reading.dates import FIRST_YEAR, WrittenDate, read_date
from bot.features.imports.model.reading.found import MOST_POINTS
from engine.errors import RuleError
from locales import typed_words
from locales.spelling import folded

# What a heading says of its column. Where it has several of these words, the first role here wins.
Role: TypeAlias = Literal["note", "place", "other", "sum", "date", "score", "player", "serial"]

_NUMBER = re.compile(
    r"([+-]?) ?(\d{1,3}(?:([ ,.ʼ])\d{3})(?:\3\d{3}){0,2}|\d{1,12})(?:([.,])(\d{1,20}))?", re.ASCII
)
_THREE_AFTER_A_MARK = re.compile(r"[+-]?\d{1,12}([.,])\d{3}", re.ASCII)
_WHOLE_WITH_DECIMALS = re.compile(r"[+-]?(?:0|\d{2,})([.,])000", re.ASCII)
_WORD = re.compile(r"[^\W\d_]+|[№#σ%]")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    key: str  # folded
    number: Decimal | None = None
    date: WrittenDate | None = None
    is_absence: bool = False
    role: Role | None = None

    @property
    def is_text(self) -> bool:
        return self.number is None and self.date is None and not self.is_absence

    @property
    def is_name(self) -> bool:
        return self.is_text and self.role is None and any(map(str.isalpha, self.key))

    @property
    def year(self) -> int | None:
        """If it names exactly one, as a title or a worksheet's name may."""
        years = {int(each) for each in re.findall(r"(?<![\d.])\d{4}(?!\d)", self.key)}
        return year if len(years) == 1 and FIRST_YEAR <= (year := years.pop()) < 2100 else None

    def total(self, name: str) -> int:
        if self.number is None or self.number % 1 or abs(self.number) > MOST_POINTS:
            raise RuleError("import-not-a-total", name=name, text=self.text, most=MOST_POINTS)
        return int(self.number)


class Cells(dict[str, Cell]):
    """One file's cells by their texts. Most recur, so each is read once."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        """`1.500` is fifteen hundred, unless the file is one that writes 40 as `40.000`."""
        texts = set(texts)
        whole = [found for text in texts if (found := _WHOLE_WITH_DECIMALS.fullmatch(text))]
        self._decimal_marks = (
            {found[1] for found in whole} if len(whole) > sum(map(_is_grouped, texts)) else ()
        )

    def __missing__(self, text: str) -> Cell:
        shown = tidy(text, MOST_IN_A_CELL).removeprefix("'")  # Excel's mark of a text
        key = folded(shown)
        if (number := self._number(key)) is not None:
            cell = Cell(shown, key, number=number)
        elif not key.strip("-_. ") or key in _absences():
            cell = Cell(shown, key, is_absence=True)
        elif date := read_date(key):
            cell = Cell(shown, key, date=date)
        else:
            cell = Cell(shown, key, role=_role(key))
        self[text] = cell
        return cell

    def _number(self, key: str) -> Decimal | None:
        if key.startswith("(") and key.endswith(")"):  # as accountants write a loss
            key = "-" + key[1:-1]
        elif key.endswith("-"):
            key = "-" + key[:-1]
        if (found := _THREE_AFTER_A_MARK.fullmatch(key)) and found[1] in self._decimal_marks:
            return Decimal(key.replace(",", "."))
        if not (found := _NUMBER.fullmatch(key)) or (found[3] and found[3] == found[4]):
            return None
        return Decimal(f"{found[1]}{re.sub(r'[^0-9]', '', found[2])}.{found[5] or 0}")


def _is_grouped(text: str) -> bool:
    return bool(_THREE_AFTER_A_MARK.fullmatch(text)) and not text.endswith("000")


def _role(key: str) -> Role | None:
    words = {*_WORD.findall(key), key}
    return next((role for role, known in _headings().items() if words & known), None)


@cache
def _headings() -> dict[Role, set[str]]:
    return {role: set(map(folded, typed_words(f"import-typed-{role}"))) for role in get_args(Role)}


@cache
def _absences() -> set[str]:
    return set(map(folded, typed_words("import-typed-absent")))
