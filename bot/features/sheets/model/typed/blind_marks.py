"""Bids typed as blind: `2т`, `2*`, `2 (blind)`, `blind 2`."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.features.sheets.model.typed.figures import TypedFigure, is_pass, unclear
from bot.features.sheets.model.typed.mentions import SHORTEST_PREFIX, words_of_names
from bot.features.sheets.model.typed.rows import RowReader
from locales.spelling import folded
from locales.typed.cursor import Cursor, scan
from locales.typed.lexicon import Lexicon, keywords
from locales.typed.tokens import Phrase, tokenize


class _Marked(NamedTuple):
    figure: Phrase
    place: int  # in the message, of the character beside the mark: in `20*13` only the 0 is blind


def read_marked_row(text: str, reader: RowReader) -> tuple[dict[int, int], list[int]]:
    """The row without the marks, and the seats whose figures had one."""
    readings, (line, *around) = scan(tokenize(text), partial(_read_marked, _marks(reader.names)))
    for (marked, said), after in zip(readings, around, strict=True):
        line += marked.figure.after_gap(said[0].gap) + after
    row = reader.read(line)
    blind: set[int] = set()
    for marked, said in readings:
        if not (seats := [seat for seat in row if len(row) == 1 or _covers(row[seat], marked.place)]):
            raise unclear(said)
        blind.update(seats)
    return {seat: figure.value for seat, figure in row.items()}, [seat for seat in row if seat in blind]


def _marks(names: Sequence[str]) -> Lexicon[str]:
    """The words for blind that cannot be taken for one of these players."""
    beginnings = {folded(name)[:end] for name in names for end in range(SHORTEST_PREFIX, len(name))}
    return keywords("blind").without(words_of_names(names) | beginnings)


def _read_marked(marks: Lexicon[str], cursor: Cursor) -> _Marked | None:
    after_word = cursor.peek(-1).kind == "word"
    if not (figure := _take_figure(cursor)):
        return _read_mark_then_figure(marks, cursor)
    # In `1 *0` and `Anna-*2` the mark is on the number that it touches.
    may_be_next_ones = cursor.peek().gap or (after_word and figure.key == "-")
    is_bracketed = cursor.take_mark("(")
    if not (cursor.take_mark("*") or marks.read(cursor)) or (is_bracketed and not cursor.take_mark(")")):
        return None
    if may_be_next_ones and not is_bracketed and cursor.peek().kind == "number" and not cursor.peek().gap:
        return None
    return _Marked(figure, figure[0].start + len(figure.key) - 1)


def _read_mark_then_figure(marks: Lexicon[str], cursor: Cursor) -> _Marked | None:
    """A word may stand apart from its figure, but a star must touch it."""
    is_marked = not cursor.peek().gap if cursor.take_mark("*") else marks.read(cursor)
    return _Marked(figure, figure[0].start) if is_marked and (figure := _take_figure(cursor)) else None


def _take_figure(cursor: Cursor) -> Phrase:
    token, following = cursor.peek(), cursor.peek(1)
    is_minus = token.key == "-" and following.kind == "number" and not following.gap
    return cursor.take() if token.kind == "number" or (is_pass(token.key) and not is_minus) else Phrase()


def _covers(figure: TypedFigure, place: int) -> bool:
    """Whether that character is the figure's. A mark parts digits, so `1*2` is never 12."""
    places = [token.start + at for token in figure.said for at in range(len(token.key))]
    is_parted = figure.said.key.isdecimal() and places[-1] - places[0] >= len(places)
    return place in places and not is_parted
