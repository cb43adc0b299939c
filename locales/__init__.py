"""Every text, as Fluent files in a folder per language, and their loader."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from fluent.runtime import FluentBundle
from fluent.runtime.errors import FluentReferenceError
from fluent.syntax import FluentParser

from engine.cards import REAL_JOKERS, Card, suit_of
from engine.errors import MalformedError, RuleError


def _sources(folder: Traversable) -> list[Traversable]:
    found = (file for file in folder.iterdir() if re.fullmatch(r"[^.].*\.ftl", file.name))
    return sorted(found, key=lambda file: file.name)


LANGUAGES = tuple(sorted(each.name for each in files(__name__).iterdir() if each.is_dir() and _sources(each)))
DEFAULT_LANGUAGE = "ru"  # until the host sets another
BASE_LANGUAGE = "en"  # has every text, and stands in for those that another language lacks
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
# Telegram draws ♠ and ♣ as dark emoji, which vanish on a dark theme. The outlines take the text's colour.
CHAT_SIGNS = {"S": "♤", "H": "♥\ufe0f", "D": "♦\ufe0f", "C": "♧"}
_CARD_LETTERS = re.compile(r"rank-[JQKA]|example-cards-\w+")  # the texts that A K Q J replaces
_DEFINITION = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class _Texts:
    """Fluent texts, each parsed when it is first said. Parsing them all would add seconds to every start."""

    def __init__(self, language: str, sources: Mapping[str, str]) -> None:
        self.sources = dict(sources)  # by key
        self._bundle = FluentBundle([language, BASE_LANGUAGE], use_isolating=False)
        self._parsed: set[str] = set()

    def format(self, key: str, arguments: dict[str, str | int | float]) -> str:
        if key not in self._parsed:
            self._parse(key)
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(key)
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return str(text)

    def _parse(self, key: str) -> None:
        """With every text that it quotes."""
        needed = [key]
        for each in needed:
            source = self.sources[each]
            self._bundle.add_resource(FluentParser(with_spans=False).parse(source))
            needed += (self.sources.keys() & _REFERENCE.findall(source)) - set(needed)
        self._parsed.add(key)


class Words:
    """The texts of one language: `t("deal-number", number=3)`. Get one from `words`.

    Arguments go in as they are, so whoever builds HTML quotes users' text first.
    """

    has_latin_ranks = False  # in place of the language's own letters

    def __init__(self, language: str) -> None:
        self.language = language
        self._texts = _Texts(language, {})
        for file in _sources(files(__name__).joinpath(language)):
            self.add(file.read_text(encoding="utf-8-sig"))

    def __repr__(self) -> str:
        return f"words({self.language!r})"

    def add(self, source: str) -> None:
        """Take in the texts of one Fluent file. Of two with one key, the first stays."""
        _, *parts = _DEFINITION.split(source)
        for key, value in zip(parts[::2], parts[1::2], strict=True):
            self._texts.sources.setdefault(key, f"{key} ={value}")

    @property
    def has_own_ranks(self) -> bool:
        """Whether the language has letters other than A K Q J for its cards."""
        return any(words(self.language).rank(rank) != rank for rank in "JQKA")

    def with_ranks(self, latin: bool) -> "Words":
        """The same language, with A K Q J or with its own letters."""
        own = words(self.language)
        return own._with_latin_ranks if latin and own.has_own_ranks else own

    @cached_property
    def _with_latin_ranks(self) -> "Words":
        return _WordsWithLatinRanks(self)

    def __call__(self, key: str, /, **arguments: str | int | float) -> str:
        if self.language != BASE_LANGUAGE:
            with suppress(LookupError, FluentReferenceError):
                return _formatted(self._texts, key, **arguments)
        return _formatted(words(BASE_LANGUAGE)._texts, key, **arguments)

    @property
    def keys(self) -> list[str]:
        return list(self._texts.sources | words(BASE_LANGUAGE)._texts.sources)

    @property
    def title(self) -> str:
        """What the language calls itself."""
        return self("language") if self.translates("language") else self.language

    def has(self, key: str) -> bool:
        return self.translates(key) or words(BASE_LANGUAGE).translates(key)

    def translates(self, key: str) -> bool:
        """Whether the text is in this language's own folder."""
        return key in self._texts.sources

    def typed(self, key: str) -> list[str]:
        """This language's own list of what people may type, which may be absent."""
        return [word.strip() for word in self(key).split(",") if word.strip()] if self.translates(key) else []

    def rank(self, card: Card) -> str:
        """The index in a card's corner: `Q` or `Д`."""
        return self(f"rank-{card[0]}") if card[0] in "TJQKA" else card[0]

    def card(self, card: Card, signs: Mapping[str, str] = SUIT_SIGNS) -> str:
        return self("card-joker") if card in REAL_JOKERS else self.rank(card) + signs[suit_of(card)]

    def refusal(
        self, error: RuleError, names: Sequence[str] = (), signs: Mapping[str, str] = SUIT_SIGNS
    ) -> str:
        """Why something was refused, as plain text."""
        facts = dict(error.facts)
        if isinstance(error, WordedError):
            facts |= error.wording(self)
        if isinstance(card := facts.get("card"), str):
            facts["card"] = self.card(card, signs)
        if isinstance(seat := facts.get("seat"), int):
            facts["seat"] = names[seat] if 0 <= seat < len(names) else self("seat-number", number=seat + 1)
        if isinstance(presets := facts.get("presets"), str):
            facts["presets"] = ", ".join(self(f"preset-{name}").lower() for name in presets.split())
        return self(f"error-{error.rule}", **facts)


class _WordsWithLatinRanks(Words):
    has_latin_ranks = True

    def __init__(self, own: Words) -> None:
        self.language = own.language
        base = words(BASE_LANGUAGE)._texts.sources
        latin = {key: source for key, source in base.items() if _CARD_LETTERS.fullmatch(key)}
        self._texts = _Texts(own.language, own._texts.sources | latin)

    def __repr__(self) -> str:
        return f"words({self.language!r}).with_ranks(latin=True)"


class WordedError(MalformedError):
    """A refusal with facts that wait for the reader's language, which a typed word does not tell."""

    def __init__(
        self, rule: str, wording: Callable[[Words], Mapping[str, str]], /, **facts: str | int
    ) -> None:
        super().__init__(rule, **facts)
        self.wording = wording


@cache
def words(language: str) -> Words:
    return Words(language)


def language_for(code: str | None) -> str | None:
    """The language that serves a tag such as `uk` or `en-GB`, if there is one."""
    tag = (code or "").lower()
    return next((each for each in (tag, tag.partition("-")[0]) if each in LANGUAGES), None)


def typed_words(key: str) -> list[str]:
    """That list in all languages together: people are understood in any of them."""
    return list(dict.fromkeys(word for language in LANGUAGES for word in words(language).typed(key)))


def signed(points: int) -> str:
    """`+20`, `−10` with a true minus, or `0`."""
    return f"{points:+}".replace("-", "−") if points else "0"


def number(points: int) -> str:
    return str(points).replace("-", "−")


# Formatting a number goes through Babel and costs more than a whole move; panels repeat the same few.
@lru_cache(maxsize=2048)
def _formatted(texts: _Texts, key: str, /, **arguments: str | int | float) -> str:
    return texts.format(key, arguments)
