"""The players that a line mentions: by name, by the beginning of one, or by a name with a case ending."""

import re
from collections.abc import Iterator, Sequence

from bot.features.sheets.model.typed.figures import is_figure
from locales.spelling import folded
from locales.typed.cursor import Cursor, scan
from locales.typed.lexicon import Lexicon, keywords
from locales.typed.tokens import BREAKS, Phrase

SHORTEST_PREFIX = 3  # of a name

_PUNCTUATION = BREAKS + ":=.!()+"  # means nothing between a name and its figure
_NUMBER = re.compile(r"[+-]?\d+(?:\.\d+)?")  # with its fraction, so that `1.5` is refused and is not 1 and 5


def split_at_names(line: Phrase, names: Sequence[str]) -> list[tuple[int | None, Phrase]]:
    """Each whole name's seat with what follows it; first, under None, what comes before any name."""
    seats = Lexicon({name: seat for seat, name in enumerate(names) if not is_figure(folded(name))})
    readings, around = scan(line, seats.read)
    return list(zip([None, *(reading.meaning for reading in readings)], around, strict=True))


def seats_and_words(line: Phrase, names: Sequence[str], *, is_signed: bool = True) -> Iterator[int | Phrase]:
    """A seat for each mention, and every other word or number as it is.

    Where figures have no signs, the dash in `Anna-2` is punctuation.
    """
    hyphens = {
        dash
        for word, dash, number in zip(line, line[1:], line[2:], strict=False)
        if (word.kind, dash.key, number.kind) == ("word", "-", "number") and not (dash.gap or number.gap)
    }
    for seat, after in split_at_names(line, names):
        if seat is not None:
            yield seat
        cursor = Cursor(after)
        while not cursor.is_done:
            if not is_signed and cursor.peek() in hyphens:
                cursor.take()
            elif number := cursor.attempt(lambda ahead: ahead.take_match(_NUMBER)):
                yield number.said
            elif not cursor.take_mark(_PUNCTUATION):
                word = cursor.take_mark("-") or _take_word(cursor)
                yield word if (meant := _seat_meant(word.key, names)) is None else meant


def begins_a_name(key: str, names: Sequence[str]) -> bool:
    return any(folded(name).startswith(key) for name in names)


def words_of_names(names: Sequence[str]) -> set[str]:
    """Folded. On this sheet they are names, whatever else they mean."""
    return {word for name in names for word in folded(name).split()}


def _take_word(cursor: Cursor) -> Phrase:
    return cursor.take() + cursor.take_while(
        lambda token: not (token.gap or token.kind == "number" or token.is_mark(_PUNCTUATION + "-"))
    )


def _seat_meant(key: str, names: Sequence[str]) -> int | None:
    if len(key) < SHORTEST_PREFIX or is_figure(key) or key in keywords("everyone", "others"):
        return None
    seats = [seat for seat, name in enumerate(names) if _may_mean(key, folded(name))]
    return seats[0] if len(seats) == 1 else None


def _may_mean(key: str, name: str) -> bool:
    """Whether it is the name's beginning, or the name with a case ending, which may replace a last letter."""
    first = name.partition(" ")[0]
    stems = (first, first[:-1]) if len(first) > SHORTEST_PREFIX else (first,)
    endings = (key.removeprefix(stem) for stem in stems if key.startswith(stem))
    return name.startswith(key) or any(ending in keywords("endings") for ending in endings)
