"""A figure for each player: in the columns' order (`2 0 1`, `201`), or by name (`Anna 2, others pass`)."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from bot.features.people.model.typed_names import split_at_and
from bot.features.sheets.model.typed.figures import (
    TypedFigure,
    bare_words,
    is_figure,
    is_pass,
    read_figure,
    unclear,
    value_of,
)
from bot.features.sheets.model.typed.mentions import begins_a_name, seats_and_words
from engine.errors import MalformedError
from locales.typed.lexicon import keywords
from locales.typed.tokens import Phrase, Token, tokenize

_NAMELESS = re.compile(r"[\d+./-]+")


def read_row(
    text: str,
    names: Sequence[str],
    *,
    most: int | None = None,
    total: int | None = None,
    missing: Sequence[int] = (),
) -> dict[int, int]:
    """A number for each seat, or for the seats named."""
    row = RowReader(names, most, total, missing).read(tokenize(text))
    return {seat: figure.value for seat, figure in row.items()}


@dataclass(frozen=True)
class RowReader:
    names: Sequence[str]
    most: int | None = None  # figures run from 0 to this; with None they are points, which have signs
    total: int | None = None  # what the figures add up to, if that is known
    missing: Sequence[int] = ()  # the seats that have no figure yet; the first is being asked

    def read(self, line: Phrase) -> dict[int, TypedFigure]:
        words = [word for part in split_at_and(line) for word in bare_words(part)]
        return self._in_order(words) if all(map(_is_nameless, words)) else self._by_name(line)

    def _in_order(self, words: list[Phrase]) -> dict[int, TypedFigure]:
        players, is_signed = len(self.names), self.most is None
        if is_signed:
            words = [part for word in words for part in word.cut(_starts_next_number)]
        keys = [word.key for word in words]
        if len(words) == 1 and self.missing and self._is_one_players(keys[0]):
            return {self.missing[0]: read_figure(words[0])}
        if len(words) == 1 and not (is_signed and keys[0].strip("0")):
            words = self._parted(words[0])
        elif not is_signed and keys[1::2] == ["-"] * (players - 1) and len(keys) % 2 and "-" not in keys[::2]:
            words = words[::2]  # in `2 - 0 - 1` the dashes are no passes
        row = dict(enumerate(map(read_figure, words)))
        if len(row) != players:
            raise MalformedError("keeper-count", players=players, count=len(row))
        return row

    def _is_one_players(self, key: str) -> bool:
        """Whether a lone word answers for the player being asked, and is not everyone's run together."""
        if is_pass(key) or len(key) == 1:
            return is_figure(key)
        if self.most is None:
            return bool(re.fullmatch(r"[+-]0|[+-]?[1-9]\d*", key))
        if not re.fullmatch(r"[1-9]\d+", key) or int(key) > self.most:
            return False
        if len(key) == len(self.names) and self.total in (None, sum(map(int, key))):
            raise MalformedError("keeper-one-or-all", one=key, other=" ".join(key))
        return True

    def _parted(self, word: Phrase) -> list[Phrase]:
        """`2013`, `2-13` or `2-0-1-3` as a word for each player. The word itself if it is none of those."""
        players = len(self.names)
        if len(parts := word.split("./-")) == players and all(parts):
            return parts
        characters = Phrase(
            token._replace(key=character, text=character, start=token.start + at, gap="")
            for token in word
            for at, character in enumerate(token.key)
        )
        if len(characters) == players:
            return characters.cut(lambda *_: True)
        partings = [
            parting
            for parting in self._partings(characters, players)
            if self.total in (None, sum(read_figure(part).value for part in parting))
        ]
        if len(partings) > 1:
            one, other = (" ".join(str(value_of(part.key)) for part in parting) for parting in partings[:2])
            raise MalformedError("keeper-ambiguous", one=one, other=other)
        return partings[0] if partings else [word]

    def _partings(self, characters: Phrase, count: int) -> Iterator[list[Phrase]]:
        """Every way to make that many figures of one or two characters each."""
        if not characters and not count:
            yield []
        elif count <= len(characters) <= 2 * count:
            for length in (1, 2)[: len(characters)]:
                head, tail = characters[:length], characters[length:]
                if re.fullmatch(r"-|\d|[1-9]\d", head.key) and read_figure(head).value <= (self.most or 0):
                    yield from ([head, *rest] for rest in self._partings(tail, count - 1))

    def _by_name(self, line: Phrase) -> dict[int, TypedFigure]:
        is_signed = self.most is None
        items = [
            item
            for item in _shared_out(list(seats_and_words(line, self.names, is_signed=is_signed)))
            if isinstance(item, int) or not (item.key in keywords("filler") or _is_each(item))
        ]
        if not items:
            raise unclear(line)
        for word in (item for item in items if isinstance(item, Phrase)):
            if not (is_figure(word.key) or word.key in keywords("everyone", "others")):
                raise unclear(word)  # before any figure is blamed for having no owner
        if all(isinstance(item, Phrase) and is_figure(item.key) for item in items):
            raise unclear(next((word for word in bare_words(line) if not _is_nameless(word)), line))
        figures_lead = isinstance(items[0], Phrase) and is_figure(items[0].key)  # `2 Anna 0 Boris`
        said = self._words_by_owner(items[::-1] if figures_lead else items)
        row: dict[int, TypedFigure] = {}
        dashed: list[int] = []  # the seats typed as `Anna - 2`
        for owner in sorted(said, key=lambda owner: isinstance(owner, str)):  # `others` come last
            words = said[owner]
            has_dash = len(words) == 2 and words[0].key == "-"
            if len(words) != 1 and not has_dash:
                if isinstance(owner, str):
                    raise MalformedError("keeper-unclear", text=owner)
                raise MalformedError("keeper-one-number", seat=owner)
            figure = TypedFigure(read_figure(words[-1]).value, said=sum(words, Phrase()))
            seats = [owner] if isinstance(owner, int) else [s for s in self._seats_of(owner) if s not in row]
            row |= dict.fromkeys(seats, figure)
            if has_dash and words[1].key.isdecimal() and figure.value:
                dashed += seats
        return self._with_dashes_settled(row, dashed) if is_signed and dashed and not figures_lead else row

    def _seats_of(self, word: str) -> Sequence[int]:
        return self.missing if self.missing and word in keywords("others") else range(len(self.names))

    def _words_by_owner(self, items: Sequence[int | Phrase]) -> dict[int | str, list[Phrase]]:
        """The figures that follow each seat, or a word such as `others`."""
        said: dict[int | str, list[Phrase]] = {}
        for item in items:
            if isinstance(item, int):
                if item in said:
                    raise MalformedError("keeper-seat-twice", seat=item)
                said[item] = []
            elif item.key in keywords("everyone", "others"):
                if begins_a_name(item.key, self.names):
                    raise MalformedError("keeper-word-or-name", text=item.key)
                if any(isinstance(owner, str) for owner in said):
                    raise MalformedError("keeper-word-twice", text=item.key)
                said[item.key] = []
            elif said:
                said[next(reversed(said))].append(item)
            else:
                raise unclear(item)
        return said

    def _with_dashes_settled(
        self, row: dict[int, TypedFigure], dashed: Sequence[int]
    ) -> dict[int, TypedFigure]:
        """In `Anna - 6` the dash may be a minus. Only a whole deal's points tell, by adding up one way."""
        negated = row | {seat: row[seat]._replace(value=-row[seat].value) for seat in dashed}
        balanced = [each for each in (row, negated) if not sum(figure.value for figure in each.values())]
        if len(row) != len(self.names) or len(balanced) != 1:
            raise MalformedError("keeper-dash-or-minus", seat=dashed[0], points=str(row[dashed[0]].value))
        return balanced[0]


def _shared_out(items: Sequence[int | Phrase]) -> Iterator[int | Phrase]:
    """`Anna and Boris 1 each` as `Anna 1 Boris 1`. With no `each`, they might have that many between them."""
    runs = [list(run) for _, run in groupby(items, lambda item: isinstance(item, int) or _is_and(item))]
    for run, following in pairwise([*runs, []]):
        words = [word for word in following[:2] if isinstance(word, Phrase)]
        figures = [word for word in words if is_figure(word.key)]
        is_for_each = any(map(_is_each, words))
        all_pass = any(map(_is_and, run)) and words and words[0].key in keywords("pass")
        seats = [item for item in run if isinstance(item, int)]
        if len(seats) > 1 and len(figures) == 1 and (is_for_each or all_pass):
            yield from (item for seat in seats[:-1] for item in (seat, figures[0]))
            yield seats[-1]
        else:
            yield from run


def _is_each(word: Phrase) -> bool:
    return word.key in keywords("each", of="people")


def _is_and(item: int | Phrase) -> bool:
    return isinstance(item, Phrase) and item.key in keywords("and")


def _is_nameless(word: Phrase) -> bool:
    return is_pass(word.key) or bool(_NAMELESS.fullmatch(word.key))


def _starts_next_number(before: Token, token: Token) -> bool:
    """`6-6` is 6 and −6."""
    return before.kind == "number" and token.is_mark("+-")
