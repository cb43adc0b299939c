"""Bids typed as blind: `2т`, `2*`, `2 blind`."""

import re
from collections.abc import Callable, Sequence

from bot.features.sheets.model.lines import SHORTEST_PREFIX
from locales.spelling import folded
from locales.vocabulary import pattern, spellings

_LETTER = r"[^\W\d_]"


def read_marked_row(
    text: str, names: Sequence[str], read: Callable[[str], dict[int, int]]
) -> tuple[dict[int, int], list[int]]:
    """The row as `read` has it without the marks, and the seats whose figures had one."""
    text, marked = folded(text), _marked_figure(names)
    if not marked.search(text):
        return read(text), []
    row = read(marked.sub(_figure, text))
    if len(row) == 1:
        return row, list(row)
    if len(marked.sub(_figure, text).strip()) == len(names):  # run together, a digit each
        text = re.sub(r"(?=[\d-])", " ", text)
    # Whose a figure is can be said in many ways. Change the marked ones, and see whose change.
    other = read(marked.sub(lambda found: "0" if _is_some(_figure(found)) else "1", text))
    return row, [seat for seat in row if row[seat] != other.get(seat)]


def _marked_figure(names: Sequence[str]) -> re.Pattern[str]:
    taken = {word for name in names for word in folded(name).split()}
    taken |= {folded(name)[:end] for name in names for end in range(SHORTEST_PREFIX, len(name))}
    words = "|".join(word for word in spellings("blind") if word not in taken)
    figure, mark = rf"\d+|-(?!\d)|{pattern('pass')}", rf"(?<!{_LETTER})(?:{words})(?!{_LETTER})"
    sign = rf"(?:\*|{mark})"
    # In `1 *0` the mark is on the figure that it touches.
    return re.compile(
        rf"(?P<before>{figure})(?! +{sign}\d) *(?:{sign}|\({sign}\))|(?:{mark} +|{sign})(?P<after>{figure})"
    )


def _figure(found: re.Match[str]) -> str:
    return found["before"] or found["after"]


def _is_some(figure: str) -> bool:
    return figure.isdecimal() and int(figure) > 0
