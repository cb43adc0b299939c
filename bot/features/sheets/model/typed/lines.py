"""What a message to a sheet is: talk, figures for one step or several, a new seating, or a fine."""

from collections.abc import Sequence

from bot.core.names import tidy
from bot.features.people.model.typed_names import has_cards
from bot.features.sheets.model.typed.figures import bare_words, is_figure
from bot.features.sheets.model.typed.mentions import begins_a_name, seats_and_words, words_of_names
from engine.errors import MalformedError, RuleError
from locales.spelling import folded
from locales.typed.cursor import Cursor, pick, replaced, scan, split
from locales.typed.lexicon import keywords
from locales.typed.tokens import MOST_CHARACTERS, Phrase, tokenize

MOST_POINTS = 10_000
MOST_NOTE = 40

_SIGNS = {"plus": "+", "minus": "-"}
_BESIDE_FIGURES = ("bids", "taken", "points", "everyone", "others", "filler", "blind")


def is_chatter(text: str, names: Sequence[str]) -> bool:
    """Whether this is talk, rather than figures with perhaps a slip among them."""
    if len(text) > MOST_CHARACTERS:
        return True
    with_fouls_as_figures = replaced(tokenize(text), lambda cursor: keywords("foul").read(cursor) and "0")
    items = list(seats_and_words(tokenize(with_fouls_as_figures), names))
    keys = [item.key for item in items if isinstance(item, Phrase)]
    words = [key for key in keys if any(map(str.isalpha, key)) and not is_figure(key)]
    unknown = sum(word not in keywords(*_BESIDE_FIGURES) for word in words)
    return not (any(map(is_figure, keys)) and unknown * 2 <= len(items)) and not has_cards(text)


def is_figures(text: str) -> bool:
    """Numbers and passes, with no name among them."""
    return any(map(str.isdigit, text)) and all(is_figure(word.key) for word in bare_words(tokenize(text)))


def is_one_figure(text: str) -> bool:
    """Whether it has no name and no gap, as the answer for a single player has none."""
    pieces = split(tokenize(text), lambda cursor: cursor.take_mark("*") or keywords("blind").read(cursor))
    words = [word for piece in pieces for word in bare_words(piece)]
    return len(words) == 1 and is_figure(words[0].key)


def split_at_steps(text: str, steps: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """`bids 1 0 tricks 0 1` as the text of each step. Empty unless it begins with a step's word."""
    headings, (before, *around) = scan(tokenize(text), keywords(*steps).without(words_of_names(names)).read)
    if before.strip("\n"):
        return {}
    parts: dict[str, str] = {}
    for (step, heading), after in zip(headings, around, strict=True):
        if step in parts:
            raise MalformedError("keeper-word-twice", text=heading.key)
        parts[step] = after.lstrip(":").text
        if begins_a_name(heading.key, names) and is_one_figure(parts[step]):
            raise MalformedError("keeper-word-or-name", text=heading.key)
    return parts


def seats_named(typed: Sequence[str], names: Sequence[str]) -> list[int]:
    """Every seat once, each by its name or the beginning of it."""
    seats: list[int] = []
    for item in (item for name in typed for item in seats_and_words(tokenize(name), names)):
        if isinstance(item, Phrase):
            raise MalformedError("keeper-no-such-name", text=item.key[:20])
        if item in seats:
            raise MalformedError("keeper-seat-twice", seat=item)
        seats.append(item)
    for seat in range(len(names)):
        if seat not in seats:
            raise MalformedError("keeper-seat-left-out", seat=seat)
    return seats


def check_distinct(names: Sequence[str]) -> None:
    keys = list(map(folded, names))
    for seat, key in enumerate(keys):
        if key in keys[:seat]:
            raise RuleError("keeper-same-name", text=names[seat])


def read_fine(text: str, sign: int) -> tuple[int, str]:
    """The points and the note of `50 wrong card`. A number without a sign gets `sign`."""
    line = tokenize(text.strip())
    points, rest = pick(line, _read_points)
    if points is None:
        raise MalformedError("keeper-fine-points", most=MOST_POINTS)
    following = Cursor(line).peek(len(points))
    leads = points[0].start == line[0].start and (following.gap or following.kind != "word")
    if not leads and any(token.kind == "number" for token in rest):
        raise MalformedError("keeper-fine-first")
    note = tidy(rest.text.strip(" ,;:—–-\n"), MOST_NOTE + 1)
    if len(note) > MOST_NOTE:
        raise RuleError("keeper-long-note", most=MOST_NOTE)
    return int(points[-1].key) * {"+": 1, "-": -1}.get(points[0].key, sign), note


def _read_points(cursor: Cursor) -> Phrase | None:
    """A number that is no part of a word, with its sign. Only at the start may the sign stand apart."""
    last = cursor.peek(-1)
    if last.kind != "mark" and not cursor.peek().gap:
        return None
    sign = cursor.take_mark("+-")
    if sign and cursor.peek().gap and last.key:
        return None
    if not sign and (word := cursor.attempt(keywords(*_SIGNS, of="rules").read)):
        sign = Phrase([word.said[0]._replace(key=_SIGNS[word.meaning])])
    if cursor.peek().kind != "number":
        return None
    number = cursor.take()
    if not 0 < int(number.key) <= MOST_POINTS or _number_goes_on(cursor):
        raise MalformedError("keeper-fine-points", most=MOST_POINTS)
    return sign + number


def _number_goes_on(cursor: Cursor) -> bool:
    """As in `1,5`, `1 000` or `5k`."""
    following, further = cursor.peek(), cursor.peek(1)
    if following.gap:
        return following.key.startswith("000")
    is_fraction = following.is_mark(".,") and further.kind == "number" and not further.gap
    return is_fraction or following.key in keywords("thousand")
