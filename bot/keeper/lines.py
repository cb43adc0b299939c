"""Numbers and names as people type them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from bot.support.display_names import MOST_LETTERS, tidy
from engine.errors import MalformedError, RuleError
from engine.typed_cards import read_cards

MOST_POINTS = 10_000
MOST_NOTE = 40

_ZEROS = ("-", "пас", "пасс", "pass")
_SHORTEST_PREFIX = 3
_LETTER = r"[^\W\d_]"
_NUMBER = re.compile(r"[+-]?\d+")
_DASH = re.compile("[‐‑‒–—―−➖]")
_INVISIBLE = re.compile("[\ufe00-\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufeff]")
_WORD = re.compile(r"[^\s,;]+")


def _folded(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text.replace("🔟", "10")))
    return _DASH.sub("-", text).casefold().replace("ё", "е")


def _number(word: str) -> int | None:
    return 0 if word in _ZEROS else int(word) if _NUMBER.fullmatch(word) else None


def read_row(
    text: str,
    names: Sequence[str],
    *,
    most: int | None = None,
    total: int | None = None,
    missing: Sequence[int] = (),
) -> dict[int, int]:
    """A number for each seat, or for the seats named.

    `most` says that they run from 0 to it; with `total`, it tells where digits run together part.
    A lone number answers for the first seat that is `missing`, the one being asked.
    """
    words = [word for found in _WORD.findall(_folded(text)) if (word := found.rstrip(".!"))]
    if not all(word in _ZEROS or re.fullmatch(r"[\d+./-]+", word) for word in words):
        return _by_name(text, names, signed=most is None)
    if most is None:
        words = re.sub(r"(?<=\d)(?=[+-])", " ", " ".join(words)).split()
    lone = _number(words[0]) if len(words) == 1 and missing else None
    if lone is not None and (most is None or len(words[0]) == 1 or 10 <= lone <= most or lone == 0):
        return {missing[0]: lone}
    if len(words) == 1 and most is not None:
        words = _parted(words[0], len(names), most, total)
    elif len(words) == 2 * len(names) - 1 and set(words[1::2]) == {"-"} and "-" not in words[::2]:
        words = words[::2] if most is not None else words
    row = {}
    for seat, word in enumerate(words):
        if (value := _number(word)) is None:
            raise MalformedError("keeper-unclear", text=word[:20])
        row[seat] = value
    if len(row) != len(names):
        raise MalformedError("keeper-count", players=len(names), count=len(row))
    return row


def _parted(word: str, players: int, most: int, total: int | None) -> list[str]:
    """`2013`, `2-13` or `2-0-1-3` as a word for each player. The word itself if it is none of those."""
    if len(parts := re.split(r"[./-]", word)) == players and all(parts):
        return parts
    if len(word) == players:
        return list(word)
    readings = [
        reading
        for reading in _partings(word.replace("-", "0"), players, most)
        if total in (None, sum(map(int, reading)))
    ]
    if len(readings) > 1:
        raise MalformedError("keeper-ambiguous", one=" ".join(readings[0]), other=" ".join(readings[1]))
    return readings[0] if readings else [word]


def _partings(digits: str, count: int, most: int) -> Iterator[list[str]]:
    if not digits and not count:
        yield []
    elif digits.isdecimal() and count <= len(digits) <= 2 * count:
        for head in dict.fromkeys((digits[:1], digits[:2])):
            if int(head) <= most and len(head) == len(str(int(head))):
                yield from ([head, *rest] for rest in _partings(digits[len(head) :], count - 1, most))


def split_at_names(text: str, names: Sequence[str]) -> list[tuple[int | None, str]]:
    """Each name's seat with the text that follows it; first, under None, what comes before any name."""
    seats = {_folded(name): seat for seat, name in enumerate(names)}
    spellings = [
        re.escape(name) + (r"(?!\d)" if name[-1].isdigit() else f"(?!{_LETTER})")
        for name in sorted(seats, key=len, reverse=True)
        if name and _number(name) is None
    ]
    before, *rest = re.split(f"(?<!{_LETTER})({'|'.join(spellings) or '(?!)'})", _folded(text))
    return [
        (None, before),
        *((seats[name], after) for name, after in zip(rest[::2], rest[1::2], strict=True)),
    ]


def _tokens(text: str, names: Sequence[str]) -> Iterator[int | str]:
    """Seats for names or their beginnings, and every other word as it is."""
    for seat, after in split_at_names(text, names):
        if seat is not None:
            yield seat
        for word in re.findall(r"[+-]?\d+(?:\.\d+)?|-|[^\s\d,;:=.!()+-]+", after):
            begun = [seat for seat, name in enumerate(names) if _folded(name).startswith(word)]
            is_name = len(begun) == 1 and len(word) >= _SHORTEST_PREFIX and _number(word) is None
            yield begun[0] if is_name else word


def _by_name(text: str, names: Sequence[str], *, signed: bool) -> dict[int, int]:
    if not signed:
        text = re.sub(f"(?<={_LETTER})-(?=\\d)", " ", _folded(text))
    tokens = list(_tokens(text, names))
    for token in tokens:
        if isinstance(token, str) and _number(token) is None:
            raise MalformedError("keeper-unclear", text=token[:20])
    if tokens and isinstance(tokens[0], str):
        tokens.reverse()  # `2 Anna 0 Boris`
    said: dict[int, list[str]] = {}
    words: list[str] = []
    for token in tokens:
        if isinstance(token, str):
            words.append(token)
        elif token in said:
            raise MalformedError("keeper-seat-twice", seat=token)
        else:
            words = said[token] = []
    if not said or isinstance(tokens[0], str):
        raise MalformedError("keeper-unclear", text=text.strip()[:20])
    for seat, words in said.items():
        if len(words) != 1 and not (len(words) == 2 and words[0] == "-"):  # `Anna - 2`
            raise MalformedError("keeper-one-number", seat=seat)
    return {seat: _number(words[-1]) or 0 for seat, words in said.items()}


def has_cards(text: str, least: int = 2) -> bool:
    """One word that reads as a card may be chance."""
    count = 0
    for word in re.split(r"[\s,;:/\\|]+", re.sub(" (?=[♠♥♦♣])", "", text)):
        try:
            count += len(read_cards(word))
        except RuleError:
            continue
    return count >= least


def is_chatter(text: str, names: Sequence[str]) -> bool:
    """Whether this is talk, rather than figures with perhaps a slip among them."""
    tokens = list(_tokens(text, names))
    words = [token for token in tokens if isinstance(token, str)]
    unknown = sum(_number(word) is None and any(map(str.isalpha, word)) for word in words)
    has_figures = any(_number(word) is not None for word in words)
    return not (has_figures and unknown * 2 <= len(tokens)) and not has_cards(text)


def read_name(text: str) -> str:
    name = tidy(text, MOST_LETTERS + 1)
    if not name:
        raise MalformedError("keeper-no-name")
    if len(name) > MOST_LETTERS:
        raise RuleError("keeper-long-name", text=name, most=MOST_LETTERS)
    return name


def read_names(text: str) -> tuple[str, ...]:
    """Apart by commas, semicolons or lines; by spaces where there are none of those; and by `and`."""
    apart = r"[,;\n]" if re.search(r"[,;\n]", text.strip()) else r"\s"
    parts = re.split(rf"\s(?:и|and)\s|{apart}", text)
    return tuple(read_name(part) for part in parts if tidy(part))


def check_distinct(names: Sequence[str]) -> None:
    folded = list(map(_folded, names))
    for seat, name in enumerate(folded):
        if name in folded[:seat]:
            raise RuleError("keeper-same-name", text=names[seat])


def read_fine(text: str, sign: int) -> tuple[int, str]:
    """The points and the note of `50 wrong card`. A number without a sign gets `sign`."""
    found = re.search(r"(?<!\w)([+−–—-]?)(\d+)(?![.,]?\d)", text)
    if found is None or not 0 < int(found[2]) <= MOST_POINTS:
        raise MalformedError("keeper-fine-points", most=MOST_POINTS)
    note = tidy(f"{text[: found.start()]} {text[found.end() :]}".strip(" ,;:—–-\n"), MOST_NOTE + 1)
    if len(note) > MOST_NOTE:
        raise RuleError("keeper-long-note", most=MOST_NOTE)
    return int(found[2]) * {"": sign, "+": 1}.get(found[1], -1), note
