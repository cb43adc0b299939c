"""Every text, as Fluent files in a folder per language, and their loader."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Message

from engine.cards import REAL_JOKERS, Card, suit_of
from engine.errors import RuleError

LANGUAGES = ("ru", "en")
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
# Telegram draws ♠ and ♣ as dark emoji, which vanish on a dark theme. The outlines take the text's colour.
CHAT_SIGNS = {"S": "♤", "H": "♥\ufe0f", "D": "♦\ufe0f", "C": "♧"}


class Words:
    """The texts of one language: `t("deal-number", number=3)`. Get one from `words`.

    Arguments go in as they are, so whoever builds HTML quotes users' text first.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.keys: list[str] = []
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in files(__name__).joinpath(language).iterdir():
            if file.name.endswith(".ftl"):
                self.add(file.read_text(encoding="utf-8"))

    def __repr__(self) -> str:
        return f"words({self.language!r})"

    def add(self, source: str) -> None:
        """Take in the texts of one Fluent file."""
        # Positions in the source would take megabytes.
        resource = FluentParser(with_spans=False).parse(source)
        self._bundle.add_resource(resource)
        self.keys += [entry.id.name for entry in resource.body if isinstance(entry, Message)]

    def __call__(self, key: str, /, **arguments: str | int | float) -> str:
        return _formatted(self._bundle, key, **arguments)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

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
        if isinstance(card := facts.get("card"), str):
            facts["card"] = self.card(card, signs)
        if isinstance(seat := facts.get("seat"), int):
            facts["seat"] = names[seat] if 0 <= seat < len(names) else self("seat-number", number=seat + 1)
        if isinstance(presets := facts.get("presets"), str):
            facts["presets"] = ", ".join(self(f"preset-{name}").lower() for name in presets.split())
        return self(f"error-{error.rule}", **facts)


@cache
def words(language: str) -> Words:
    return Words(language)


def signed(points: int) -> str:
    """`+20`, `−10` with a true minus, or `0`."""
    return f"{points:+}".replace("-", "−") if points else "0"


def number(points: int) -> str:
    return str(points).replace("-", "−")


# Formatting a number goes through Babel and costs more than a whole move; panels repeat the same few.
@lru_cache(maxsize=2048)
def _formatted(bundle: FluentBundle, key: str, /, **arguments: str | int | float) -> str:
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise LookupError(key)
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(text)
