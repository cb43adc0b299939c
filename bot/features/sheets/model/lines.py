"""Numbers and names as people type them."""

import re
from collections.abc import Iterator, Sequence

from bot.core.names import tidy
from bot.features.people.model.typed_names import has_cards, read_name
from engine.errors import MalformedError, RuleError
from locales.spelling import folded
from locales.vocabulary import pattern, spellings

MOST_POINTS = 10_000
MOST_NOTE = 40
SHORTEST_PREFIX = 3  # of a name

_BESIDE_FIGURES = ("bids", "taken", "points", "everyone", "others", "filler", "blind")
_LETTER = r"[^\W\d_]"
_NUMBER = re.compile(r"[+-]?\d+")
_WORD = re.compile(r"[^\s,;]+")


def _number(word: str) -> int | None:
    return 0 if _is_pass(word) else int(word) if _NUMBER.fullmatch(word) else None


def _is_pass(word: str) -> bool:
    return word == "-" or word in spellings("pass")


def _words(text: str) -> list[str]:
    return [word for found in _WORD.findall(folded(text)) if (word := found.rstrip(".!"))]


def is_one_figure(text: str) -> bool:
    """Whether it has no name and no gap, as the answer for a single player has none."""
    return (
        len(words := _words(re.sub(rf"\*|{pattern('blind')}", " ", folded(text)))) == 1
        and _number(words[0]) is not None
    )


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
    words = _words(text)
    if not all(_is_pass(word) or re.fullmatch(r"[\d+./-]+", word) for word in words):
        return _by_name(text, names, missing, signed=most is None)
    if most is None:
        words = re.sub(r"(?<=\d)(?=[+-])", " ", " ".join(words)).split()
    if len(words) == 1 and missing and (lone := _lone(words[0], len(names), most, total)) is not None:
        return {missing[0]: lone}
    if len(words) == 1 and (most is not None or not words[0].strip("0")):
        words = _parted(words[0], len(names), most or 0, total)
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


def _lone(word: str, players: int, most: int | None, total: int | None) -> int | None:
    """The word as one player's number, unless it is several run together."""
    if _is_pass(word) or len(word) == 1:
        return _number(word)
    if not re.fullmatch(r"[+-]0|[+-]?[1-9]\d*" if most is None else r"[1-9]\d+", word):
        return None
    if most is not None and int(word) > most:
        return None
    if most is not None and len(word) == players and total in (None, sum(map(int, word))):
        raise MalformedError("keeper-one-or-all", one=word, other=" ".join(word))
    return int(word)


def _parted(word: str, players: int, most: int, total: int | None) -> list[str]:
    """`2013`, `2-13` or `2-0-1-3` as a word for each player. The word itself if it is none of those."""
    if len(parts := re.split(r"[./-]", word)) == players and all(parts):
        return parts
    if len(word) == players:
        return list(word)
    readings = [
        reading for reading in _partings(word, players, most) if total in (None, sum(map(int, reading)))
    ]
    if len(readings) > 1:
        raise MalformedError("keeper-ambiguous", one=" ".join(readings[0]), other=" ".join(readings[1]))
    return readings[0] if readings else [word]


def _partings(digits: str, count: int, most: int) -> Iterator[list[str]]:
    if not digits and not count:
        yield []
    elif count <= len(digits) <= 2 * count:
        for head in dict.fromkeys((digits[:1], digits[:2])):
            figure = "0" if head == "-" else head
            if re.fullmatch(r"\d|[1-9]\d", figure) and int(figure) <= most:
                yield from ([figure, *rest] for rest in _partings(digits[len(head) :], count - 1, most))


def split_at_names(text: str, names: Sequence[str]) -> list[tuple[int | None, str]]:
    """Each name's seat with the text that follows it; first, under None, what comes before any name."""
    seats = {folded(name): seat for seat, name in enumerate(names)}
    written = [
        re.escape(name) + (r"(?!\d)" if name[-1].isdigit() else f"(?!{_LETTER})")
        for name in sorted(seats, key=len, reverse=True)
        if name and _number(name) is None
    ]
    before, *rest = re.split(f"(?<!{_LETTER})({'|'.join(written) or '(?!)'})", folded(text))
    return [
        (None, before),
        *((seats[name], after) for name, after in zip(rest[::2], rest[1::2], strict=True)),
    ]


def split_at_steps(text: str, steps: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """`bids 1 0 tricks 0 1` as the text of each step. Empty unless it begins with a step's word."""
    taken = {word for name in names for word in folded(name).split()}
    meanings = {word: step for step in steps for word in spellings(step) if word not in taken}
    before, *rest = re.split(f"(?<!{_LETTER})({'|'.join(meanings) or '(?!)'})(?!{_LETTER}) *:?", folded(text))
    parts: dict[str, str] = {}
    for word, after in zip(rest[::2], rest[1::2], strict=True) if not before.strip() else ():
        if meanings[word] in parts:
            raise MalformedError("keeper-word-twice", text=word)
        if any(folded(name).startswith(word) for name in names) and is_one_figure(after):
            raise MalformedError("keeper-word-or-name", text=word)
        parts[meanings[word]] = after
    return parts


def _tokens(text: str, names: Sequence[str]) -> Iterator[int | str]:
    """Seats for names or their beginnings, and every other word as it is."""
    for seat, after in split_at_names(text, names):
        if seat is not None:
            yield seat
        for word in re.findall(r"[+-]?\d+(?:\.\d+)?|-|[^\s\d,;:=.!()+-]+", after):
            begun = [seat for seat, name in enumerate(names) if _may_mean(word, folded(name))]
            is_name = len(begun) == 1 and len(word) >= SHORTEST_PREFIX and _number(word) is None
            yield begun[0] if is_name and not _stands_for_several(word) else word


def _may_mean(word: str, name: str) -> bool:
    """Whether it is the name's beginning, or the name with a case ending, which may replace a last letter."""
    first = name.partition(" ")[0]
    stems = (first, first[:-1]) if len(first) > SHORTEST_PREFIX else (first,)
    return name.startswith(word) or any(word == stem + end for stem in stems for end in spellings("endings"))


def _stands_for_several(word: str) -> bool:
    return word in spellings("everyone") or word in spellings("others")


def _by_name(text: str, names: Sequence[str], missing: Sequence[int], *, signed: bool) -> dict[int, int]:
    if not signed:
        text = re.sub(f"(?<={_LETTER})-(?=\\d)", " ", folded(text))
    tokens = [token for token in _tokens(text, names) if token not in spellings("filler")]
    is_reversed = bool(tokens) and isinstance(tokens[0], str) and _number(tokens[0]) is not None
    said = _words_by_owner(tokens[::-1] if is_reversed else tokens, names)  # `2 Anna 0 Boris`
    if not said:
        raise MalformedError("keeper-unclear", text=text.strip()[:20])
    row: dict[int, int] = {}
    dashed: list[int] = []  # `Anna - 2`
    for owner, words in sorted(said.items(), key=lambda item: isinstance(item[0], str)):
        if len(words) != 1 and not (len(words) == 2 and words[0] == "-"):
            if isinstance(owner, str):
                raise MalformedError("keeper-unclear", text=owner)
            raise MalformedError("keeper-one-number", seat=owner)
        among = missing if missing and owner in spellings("others") else range(len(names))
        for seat in [owner] if isinstance(owner, int) else [seat for seat in among if seat not in row]:
            row[seat] = _number(words[-1]) or 0
            dashed += [seat] if len(words) == 2 and words[1].isdecimal() and row[seat] else []
    return _with_dashes_settled(row, dashed, names) if signed and dashed and not is_reversed else row


def _words_by_owner(tokens: Sequence[int | str], names: Sequence[str]) -> dict[int | str, list[str]]:
    """What follows each seat, or a word such as `others`."""
    said: dict[int | str, list[str]] = {}
    words: list[str] = []
    for token in tokens:
        if isinstance(token, int):
            if token in said:
                raise MalformedError("keeper-seat-twice", seat=token)
            words = said[token] = []
        elif _stands_for_several(token):
            if any(folded(name).startswith(token) for name in names):
                raise MalformedError("keeper-word-or-name", text=token)
            if any(isinstance(owner, str) for owner in said):
                raise MalformedError("keeper-word-twice", text=token)
            words = said[token] = []
        elif said and _number(token) is not None:
            words.append(token)
        else:
            raise MalformedError("keeper-unclear", text=token[:20])
    return said


def _with_dashes_settled(row: dict[int, int], dashed: Sequence[int], names: Sequence[str]) -> dict[int, int]:
    """In `Anna - 6` the dash may be a minus. Only a whole deal's points tell, by adding up one way."""
    negated = {seat: -value if seat in dashed else value for seat, value in row.items()}
    balanced = [each for each in (row, negated) if len(each) == len(names) and not sum(each.values())]
    if len(balanced) != 1:
        raise MalformedError("keeper-dash-or-minus", seat=dashed[0], points=str(row[dashed[0]]))
    return balanced[0]


def is_chatter(text: str, names: Sequence[str]) -> bool:
    """Whether this is talk, rather than figures with perhaps a slip among them."""
    tokens = list(_tokens(re.sub(pattern("foul"), "0", folded(text)), names))
    words = [token for token in tokens if isinstance(token, str)]
    known = {word for meaning in _BESIDE_FIGURES for word in spellings(meaning)}
    unknown = sum(
        _number(word) is None and word not in known and any(map(str.isalpha, word)) for word in words
    )
    has_figures = any(_number(word) is not None for word in words)
    return not (has_figures and unknown * 2 <= len(tokens)) and not has_cards(text)


def is_figures(text: str) -> bool:
    """Numbers and passes, with no name among them."""
    return any(map(str.isdigit, text)) and all(_number(word) is not None for word in _words(text))


def read_names(text: str) -> tuple[str, ...]:
    """Apart by commas, semicolons or lines; by spaces where there are none of those; and by `and`."""
    apart = r"[,;\n]" if re.search(r"[,;\n]", text.strip()) else r"\s"
    parts = re.split(rf"\s{pattern('and')}\s|{apart}", text)
    return tuple(read_name(part) for part in parts if tidy(part))


def seats_named(typed: Sequence[str], names: Sequence[str]) -> list[int]:
    """Every seat once, each by its name or the beginning of it."""
    seats: list[int] = []
    for token in (token for name in typed for token in _tokens(name, names)):
        if isinstance(token, str):
            raise MalformedError("keeper-no-such-name", text=token[:20])
        if token in seats:
            raise MalformedError("keeper-seat-twice", seat=token)
        seats.append(token)
    for seat in range(len(names)):
        if seat not in seats:
            raise MalformedError("keeper-seat-left-out", seat=seat)
    return seats


def check_distinct(names: Sequence[str]) -> None:
    spelled = list(map(folded, names))
    for seat, name in enumerate(spelled):
        if name in spelled[:seat]:
            raise RuleError("keeper-same-name", text=names[seat])


def read_fine(text: str, sign: int) -> tuple[int, str]:
    """The points and the note of `50 wrong card`. A number without a sign gets `sign`."""
    text = text.strip()
    found = re.search(r"(^[+−–—-] |(?<!\w)[+−–—-]|(?<!\w))(\d+)", text)
    goes_on = re.compile(rf"[.,]\d|\s000|{pattern('thousand')}")  # as in `1,5`, `1 000` or `5k`
    if found is None or not 0 < int(found[2]) <= MOST_POINTS or goes_on.match(text, found.end()):
        raise MalformedError("keeper-fine-points", most=MOST_POINTS)
    leads = found.start() == 0 and not text[found.end() :][:1].isalpha()
    if not leads and len(re.findall(r"\d+", text)) > 1:
        raise MalformedError("keeper-fine-first")
    note = tidy(f"{text[: found.start()]} {text[found.end() :]}".strip(" ,;:—–-\n"), MOST_NOTE + 1)
    if len(note) > MOST_NOTE:
        raise RuleError("keeper-long-note", most=MOST_NOTE)
    return int(found[2]) * {"": sign, "+": 1}.get(found[1].strip(), -1), note
